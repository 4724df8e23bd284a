import assert from "node:assert/strict";
import { test } from "node:test";
import { by, cities, shippedKit } from "./games.js";
import { eventually } from "./phone.js";
import { room } from "./room.js";

const park = { id: "park", name: "Park", price: 700, effect: "park" };
const bySeat = (record, seat) => record.filter((entry) => entry.seat === seat).map((entry) => entry.do);

// Equaland has Ana (500) and Chloé (100); Egoland has Bo (100) and Dédé (500). Each city starts with 200.
test("three bankers play at once, through lost lines and a restart", async (t) => {
  const { host, sit } = await room(t, cities(4, { policies: [park], laps: 3 }));
  const [a, b, bank, display] = await Promise.all([
    sit("banker_a"),
    sit("banker_b", { locale: "fr-FR" }),
    sit("banker_game"),
    sit("display", { viewport: { width: 1280, height: 720 } }),
  ]);
  await a.shows("tax-1", "−200 Tax 40%");
  await b.shows("tax-4", /^−50 Impôt 10/);

  await Promise.all([
    a.enter("tax-1", "tax-3"),
    b.enter("tax-2", "tax-4"),
    bank.enter("salary-1", "salary-2", "salary-3", "salary-4"),
  ]);
  await display.shows("funds-A", "410");
  await display.shows("funds-B", "260");

  // The entry arrives, and its answer does not.
  a.network.deaf = true;
  await a.tap("tax-1");
  await display.shows("funds-A", "610");
  assert.equal(await a.text("funds-A"), "410");
  assert.equal(await a.part("tax-1").getAttribute("aria-busy"), "true");
  await a.shows("#offline", /not confirmed yet/);
  assert(await a.part("tax-3").isDisabled());
  a.network.mend();
  await a.answered();
  await a.shows("funds-A", "610");

  // The others go on while one phone is away.
  b.network.cut();
  await b.shows("#offline", /^Hors ligne/);
  await Promise.all([bank.enter("salary-4"), a.enter("tax-3")]);
  b.network.mend();
  await b.shows("cash-4", /^1 450 Ems/);
  await b.shows("#offline", "");

  b.taps = 0;
  await b.enter("pay-4", "amount-50", "with-bank");
  assert.equal(b.taps, 3);
  await b.shows("cash-4", /^1 400 Ems/);
  await b.enter("undo");
  await b.shows("cash-4", /^1 450 Ems/);
  await b.shows("latest", /^Dédé paie 50/);

  // Bo has 190: the bill makes a beggar of him. The host dies while it is being typed.
  await b.tap("pay-2");
  await b.keyIn("195");
  await b.field("memo").fill("<b>loyer</b>");
  await b.shows("pay-warning", /Bo/);
  await host.kill();
  await Promise.all([a, b, bank, display].map((each) => each.is("offline")));
  await host.start();
  await Promise.all([a, b, bank, display].map((each) => each.is("online")));
  await b.enter("with-B");
  await b.enter("beg-2", "die-2");

  await a.enter("tax-1");
  await bank.tap("pay-1", "amount-20");
  await a.enter("open-council-A");
  await bank.shows("held-up", "Everybody waits for the council of Equaland");
  assert(await bank.page.locator("[data-name=salary-1]").isDisabled());
  await a.enter("card-park", "more-1", "more-1", "buy");
  await a.enter("close-council");
  await bank.shows("keypad", /^20 /);
  await bank.tap("#close");
  await Promise.all([b.enter("settle-2"), bank.enter("salary-1")]);
  await bank.enter("salary-4");
  await display.shows("prompt", "Dédé wins");
  await eventually(() => display.part("chart").evaluate((image) => image.naturalWidth > 0), true);

  const result = host.result();
  assert.deepEqual(
    result.players.map((each) => [each.cash, each.debt]),
    [
      [500 + 2 * 500 - 3 * 200 - 20, 0],
      [100 + 100 - 10 + 10 - 195, 0],
      [100 + 100 - 2 * 10, 0],
      [500 + 3 * 500 - 50, 0],
    ],
  );
  assert.equal(result.cities.A.funds, 200 + 3 * 200 + 2 * 10 - (700 - 20));
  assert.equal(result.cities.B.funds, 200 + 10 + 50 - 10 + 195);
  assert.deepEqual([result.cities.A.policies, result.winners], [["park"], [4]]);
  const record = host.record();
  assert.deepEqual(bySeat(record, "banker_a"), [
    ...Array(5).fill("tax"),
    "open_council",
    "buy_policy",
    "close_council",
  ]);
  assert.deepEqual(bySeat(record, "banker_b"), ["tax", "tax", "pay", "retract", "pay", "beggar_roll", "settle"]);
  assert.deepEqual(bySeat(record, "banker_game"), Array(7).fill("salary"));
  assert.equal(record.length, 1 + 8 + 7 + 7);
  assert.equal(record.findLast((entry) => entry.do === "pay").memo, "<b>loyer</b>");
});

test("a tax that has changed since the screen showed it is refused", async (t) => {
  const { host, sit } = await room(t, cities(4));
  const [a, bank] = await Promise.all([sit("banker_a"), sit("banker_game")]);
  await bank.tap("pay-3", "statement", "new-salary");
  await bank.keyIn("600");
  a.network.deaf = true;
  await bank.enter("confirm");
  await a.tap("tax-3", "tax-1");
  await eventually(() => host.result().players[0].cash, 300);
  a.network.cut();
  a.network.mend();
  await a.shows("fate-entry", /^Chloé pays 10 /);
  await a.shows("fate-reason", /moved on.*would now be: Chloé .*240/);
  await a.shows("tax-3", "−240 Tax 40%");
  assert.deepEqual(
    host.result().players.map((each) => each.cash),
    [300, 100, 100, 500],
  );
  await a.enter("again");
  assert.equal(host.result().players[2].debt, 240);
});

test("a pair of bankers share one phone", async (t) => {
  const { host, sit } = await room(t, cities(4));
  const phone = await sit("banker_a");
  await phone.page.goto(new URL(new URL(host.link("banker_game")).pathname, phone.network.link).href);
  await phone.enter("salary-1");
  await phone.page.getByRole("link", { name: "Equaland" }).tap();
  await phone.enter("tax-1");
  // The other seat's page could not be fetched now, and the browser would give up on both.
  phone.network.cut();
  await eventually(() => phone.part("#seats").evaluate((bar) => bar.inert), true);
  assert.deepEqual(
    host
      .record()
      .slice(1)
      .map((entry) => [entry.do, entry.seat]),
    [
      ["salary", "banker_game"],
      ["tax", "banker_a"],
    ],
  );
});

test("a double tap makes one entry, and Back closes a sheet", async (t) => {
  const { host, sit } = await room(t, cities(4));
  const a = await sit("banker_a");
  const { x, y } = await a.part("tax-1").boundingBox();
  // The touches carry their own times, so a slow machine cannot part them.
  const input = await a.page.context().newCDPSession(a.page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", {
        type,
        x: x + 20,
        y: y + 20,
        button: "left",
        clickCount: 1,
        timestamp,
      });
    await a.answered();
  }
  assert.equal(host.record().length, 2);
  await a.tap("pay-3");
  await a.shows("#sheet-title", "Chloé · 100 Ems");
  await a.page.goBack();
  await a.shows("#sheet-title", "");
  await a.shows("funds-A", "400");
});

test("in guided play, a citizen rolls on their turn only", async (t) => {
  const opening = [by("opening_roll", 1, { die: 6 }), by("opening_roll", 2, { die: 1 })];
  const { host, sit } = await room(t, cities(2, { ...shippedKit(), guided: true }, opening));
  const [ana, bo, display] = await Promise.all([sit("player_1"), sit("player_2"), sit("display")]);
  assert(await bo.part("roll").isDisabled());
  await ana.enter("roll");
  await bo.shows("prompt", "Your turn");
  assert(await ana.part("roll").isDisabled());
  await display.shows("reading", /^Ana · /);
  await eventually(() => display.part("board").evaluate((image) => image.naturalWidth > 0), true);
  // Twenty squares a city, each with a picture that the host serves; and Ana's pawn on its way.
  const pictures = display.page.locator('[data-name="pictures"] image');
  assert.equal(await pictures.count(), 40);
  assert((await display.page.request.get((await pictures.first().getAttribute("href")) ?? "")).ok());
  assert.equal(await display.page.locator('[data-name="walker"] image').count(), 1);
  const roll = host.record().at(-1);
  assert.deepEqual([roll.do, roll.player, roll.seat, roll.die >= 1 && roll.die <= 6], ["roll", 1, "player_1", true]);
});
