// What one Mosquitto holds: the pages' own broker code, with 30 tables of 13 phones, beside one such table alone.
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

// What the desktop sends to each role of a guided game, for each roll of a turn.
async function realUpdates() {
  const opening = Array.from({ length: 9 }, (_, seat) => by("opening_roll", seat + 1, { die: seat ? 1 : 6 }));
  const host = await Host.serving(cities(9, { ...shippedKit(), guided: true }, opening));
  const browser = await launch();
  const heard = roles.map(() => []);
  for (const [index, role] of roles.entries()) {
    const page = await browser.newPage();
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard[index].push(payload)));
    await page.goto(host.link(role));
  }
  const updates = [];
  const taken = async () => (await sleep(1500), heard.map((texts) => texts.splice(0).join("")));
  await taken();
  for (const [seat, die] of [4, 3, 5, 1, 6, 2, 4, 3, 5].entries()) {
    host.enter(by("roll", seat + 1, { die }));
    await eventually(() => heard.every((texts) => texts.some((text) => text.includes('"patch"'))), true);
    updates.push(await taken());
  }
  await Promise.all([browser.close(), host.close()]);
  return updates;
}

// The times from a banker's entry until every phone has its screen.
async function playTable(broker, updates, delay, everybodySeated) {
  const tokens = roles.map(() => crypto.randomUUID());
  const calls = new Map();
  const welcome = (call) => {
    calls.set(call.token, call);
    call.onText = (round) =>
      tokens.forEach((token, role) => calls.get(token).send(updates[round % updates.length][role]));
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
    throw new Error("A phone lost its line");
  };
  const phones = tokens.map((token) =>
    callHost(mqtt, { broker: broker.url, token, languages: "en" }, () => heard(), lose),
  );
  await eventually(() => calls.size, roles.length);
  await everybodySeated();
  await sleep(delay);
  const times = [];
  for (let round = 0; round < rounds; ++round) {
    const start = performance.now();
    let waiting = roles.length;
    phones[1].send(String(round));
    await new Promise((resolve) => (heard = () => --waiting === 0 && resolve()));
    times.push(performance.now() - start);
    await sleep(start + entryEvery - performance.now());
  }
  for (const each of [...phones, exchange]) each.close();
  return times;
}

async function percentile95(broker, updates, tables) {
  let seated = 0;
  const everybodySeated = () => (++seated, eventually(() => seated, tables));
  const all = Array.from({ length: tables }, (_, table) =>
    playTable(broker, updates, (table * entryEvery) / tables, everybodySeated),
  );
  const times = (await Promise.all(all)).flat().sort((left, right) => left - right);
  return times[Math.floor(times.length * 0.95) - 1];
}

const updates = await realUpdates();
const broker = await Broker.start();
const about = (file) => readFileSync(`/proc/${broker.process.pid}/${file}`, "utf8");
const busy = () => Number(about("schedstat").split(" ")[0]) / 1e6;
const floor = await percentile95(broker, updates, 1);
const before = busy();
const measured = await percentile95(broker, updates, 30);
const row = (figure, ...cells) => console.log(`| ${[figure, ...cells, "", "", "", ""].slice(0, 6).join(" | ")} |`);
row(
  "Entry to all 13 screens, with 30 tables on one broker, 95th percentile",
  `${measured.toFixed(0)} ms`,
  `${floor.toFixed(0)} ms`,
  `${(measured / floor).toFixed(2)}×`,
);
const sent = updates.flat().reduce((sum, text) => sum + Buffer.byteLength(JSON.stringify(text)), 0) / updates.length;
row(
  "Sent to the 13 screens for each entry",
  `${(sent / 1000).toFixed(1)} kB`,
  "",
  "",
  "≤ 20 kB",
  sent <= 20_000 ? "met" : "**missed**",
);
row("The broker's share of one core", `${((100 * (busy() - before)) / (rounds * entryEvery)).toFixed(0)}%`);
row("The broker's memory at its peak", `${(about("status").match(/VmHWM:\s*(\d+)/)[1] / 1024).toFixed(0)} MiB`);
await broker.kill();
