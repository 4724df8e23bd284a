// What one Mosquitto holds: the pages' own broker code, with 30 tables of 13 seats, beside one such table alone.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { callHost } from "../../app/web/broker/call.js";
import { Exchange } from "../../app/web/broker/exchange.js";
import { by, cities, shippedKit } from "../browser/games.js";
import { Host } from "../browser/host.js";
import { eventually, launch } from "../browser/phone.js";
import { Broker } from "../web/broker.js";

const roles = [
  "display",
  "banker_a",
  "banker_b",
  "banker_game",
  ...Array.from({ length: 9 }, (_, seat) => `player_${seat + 1}`),
];
const entryEvery = 2000;
const rounds = 20;

// The real screens of a guided game, as the desktop sends them.
async function realViews() {
  const opening = Array.from({ length: 9 }, (_, seat) => by("opening_roll", seat + 1, { die: seat ? 1 : 6 }));
  const host = await Host.serving(
    cities(9, { ...shippedKit(), guided: true }, [...opening, by("roll", 1, { die: 4 })]),
  );
  const browser = await launch();
  const views = [];
  for (const role of roles) {
    const page = await browser.newPage();
    const [socket] = await Promise.all([
      page.waitForEvent("websocket"),
      page.goto(host.link(role), { waitUntil: "commit" }),
    ]);
    views.push((await socket.waitForEvent("framereceived", ({ payload }) => payload.includes('"view"'))).payload);
  }
  await Promise.all([browser.close(), host.close()]);
  return views;
}

// The times from a banker's entry until every seat has its screen.
async function playTable(broker, views, delay, everybodySeated) {
  const tokens = roles.map(() => crypto.randomUUID());
  const calls = new Map();
  const welcome = (call) => {
    calls.set(call.token, call);
    call.onText = () => tokens.forEach((token, seat) => calls.get(token).send(views[seat]));
  };
  const exchange = new Exchange(Promise.resolve(mqtt), broker.url, {
    welcome,
    troubled() {},
    reachesSite: async () => true,
    stored: async () => true,
  });
  exchange.follow(tokens.join(" "));
  await sleep(1000 + delay);
  let heard = () => {};
  const lose = () => {
    throw new Error("A seat lost its line");
  };
  const seats = tokens.map((token) =>
    callHost(mqtt, { broker: broker.url, token, languages: "en" }, () => heard(), lose),
  );
  await eventually(() => calls.size, roles.length);
  await everybodySeated();
  await sleep(delay);
  const times = [];
  for (let round = 0; round < rounds; ++round) {
    const start = performance.now();
    let waiting = roles.length;
    seats[1].send("an entry");
    await new Promise((resolve) => (heard = () => --waiting === 0 && resolve()));
    times.push(performance.now() - start);
    await sleep(start + entryEvery - performance.now());
  }
  for (const each of [...seats, exchange]) each.close();
  return times;
}

async function percentile95(broker, views, tables) {
  let seated = 0;
  const everybodySeated = () => (++seated, eventually(() => seated, tables));
  const all = Array.from({ length: tables }, (_, table) =>
    playTable(broker, views, (table * entryEvery) / tables, everybodySeated),
  );
  const times = (await Promise.all(all)).flat().sort((left, right) => left - right);
  return times[Math.floor(times.length * 0.95) - 1];
}

const views = await realViews();
const broker = await Broker.start();
const about = (file) => readFileSync(`/proc/${broker.process.pid}/${file}`, "utf8");
const busy = () => Number(about("schedstat").split(" ")[0]) / 1e6;
const floor = await percentile95(broker, views, 1);
const before = busy();
const measured = await percentile95(broker, views, 30);
const row = (figure, ...cells) => console.log(`| ${[figure, ...cells, "", "", "", ""].slice(0, 6).join(" | ")} |`);
row(
  "Entry to all 13 screens, with 30 tables on one broker, 95th percentile",
  `${measured.toFixed(0)} ms`,
  `${floor.toFixed(0)} ms`,
  `${(measured / floor).toFixed(2)}×`,
);
row(
  "Sent for each entry",
  `${(views.reduce((sum, view) => sum + Buffer.byteLength(JSON.stringify(view)), 0) / 1000).toFixed(0)} kB`,
);
row("The broker's share of one core", `${((100 * (busy() - before)) / (rounds * entryEvery)).toFixed(0)}%`);
row("The broker's memory at its peak", `${(about("status").match(/VmHWM:\s*(\d+)/)[1] / 1024).toFixed(0)} MiB`);
await broker.kill();
