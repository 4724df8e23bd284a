// A short pass of tests/qml/tst_evenings.cpp on the browser's own Qt: after random taps, a reload changes nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../browser/phone.js";
import { record } from "./desktop.js";
import { sizes, Tablet } from "./tablet.js";

const names = ["Ana", "Bo", "Chloé", "Dédé"];
const citizens = names.map((name, seat) => ({ name, city: "AB"[seat % 2], colour: seat < 2 ? "blue" : "red" }));
const tables = {
  regle: [names, [{ do: "pilot", word: "chat" }]],
  rise: [names],
  cities: [citizens],
  open: [names],
};
// Not the clocks, which would differ; nor what leads away from the table.
const playing =
  /^(seat|word|bid|close|call|fold|raise|award|base|family|count|end-round|pile|reveal|contract|score-round|salary|tax|pay|amount|with|key|pad|cell|pick|confirm|undo|redo)/;

function seeded(seed) {
  return (list) => list[Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * list.length)];
}

const typing = (tablet) => tablet.evaluate(() => !document.getElementById("editor").hidden);

async function front(tablet) {
  const items = await tablet.items();
  const sheet = items.findLastIndex((item) => item.sheet);
  return { items: items.slice(Math.max(0, sheet)), sheet: sheet >= 0 };
}

async function step(tablet, oneOf) {
  if ((await typing(tablet)) && oneOf([true, true, false])) return tablet.enter(oneOf(["loup", "ours", "pin", "rue"]));
  const inSight = ({ seen, box }) => seen[3] - seen[1] >= 40 && box[3] <= tablet.height;
  const live = (await front(tablet)).items.filter((item) => item.live && playing.test(item.name) && inSight(item));
  const kinds = [...new Set(live.map((item) => item.name.replace(/-?\d+|:.*/g, "")))].sort();
  const kind = oneOf(kinds);
  return tablet.tap(oneOf(live.filter((item) => item.name.startsWith(kind)))?.name ?? "close-sheet");
}

// A log line's time and a running clock are left out.
async function screen(tablet) {
  const lines = (await tablet.items()).filter(({ text }) => text && !/\d:\d\d/.test(text));
  return lines.map(({ name, text, live, box }) => [name, text, live, box.map(Math.round)].join(" ")).sort();
}

for (const [game, [players, entries]] of Object.entries(tables))
  test(`${game}: the screen after random play is the one after a reload`, async (t) => {
    const oneOf = seeded(20_260 + game.length);
    const tablet = await Tablet.start(t, { locale: "en-GB", size: "upright" });
    await tablet.installed();
    await tablet.open(record(game, players, entries));
    for (let count = 0; count < 20; ++count) {
      if (count === 10) await tablet.page.setViewportSize(sizes.tablet);
      await step(tablet, oneOf);
    }
    while ((await front(tablet)).sheet) await tablet.page.keyboard.press("Escape");
    // A glance at the log puts the keyboard and any message away, and the news passes by itself.
    await tablet.tap("log", "back");
    await eventually(async () => Boolean((await tablet.item("news")) ?? (await tablet.item("round-won"))), false);
    const played = await screen(tablet);
    await tablet.page.reload();
    await tablet.tap("resume-0");
    await eventually(async () => (await screen(tablet)).length, played.length).catch(() => {});
    assert.deepEqual(await screen(tablet), played);
  });

test("a form's row still takes taps after it was a text field in another form", async (t) => {
  const tablet = await Tablet.start(t);
  await tablet.open(record("rise", names, [{ do: "trick", player: 1 }]));
  await tablet.tap("menu", "menu-adjust", "form-reason");
  await tablet.type("oubli");
  await tablet.tap("close-sheet", "log", "line-1");
  assert.equal(await typing(tablet), false);
  await tablet.tap("form-player-1", "form-family-0", "form-cards-more", "confirm-entry", "back");
  await tablet.shows("score-2", "1");
});

test("a half-typed word survives a reload", async (t) => {
  const tablet = await Tablet.start(t);
  await tablet.open(record("regle", ...tables.regle));
  await tablet.tap("seat-2");
  await tablet.type("toma");
  await tablet.shows("bid-word", "toma");
  await tablet.page.reload();
  await tablet.tap("resume-0");
  await tablet.shows("bid-word", "toma");
});
