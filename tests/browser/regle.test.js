import assert from "node:assert/strict";
import { test } from "node:test";
import { by, regle } from "./games.js";
import { eventually } from "./phone.js";
import { room } from "./room.js";

async function type(phone, key, text) {
  await phone.field(key).fill(text);
  await phone.field(key).press("Enter");
  await phone.answered();
}

// Each has 19 chips after the ante.
test("three players play a round, through a lost line and a restart", async (t) => {
  const { host, sit } = await room(t, regle(3));
  const [ana, bo, chloe, display] = await Promise.all(
    ["player_1", "player_2", "player_3", "display"].map((seat) => sit(seat)),
  );
  assert.equal(await ana.field("word").count(), 0);
  await ana.shows("clock", /^2:\d\d$/);

  host.enter(by("propose", 1, { stake: 1 }));
  // A word of the series is refused, and stays in its field.
  await type(ana, "word", "Chat");
  await ana.shows("fate-reason", /Chat/);
  assert.equal(await ana.field("word").inputValue(), "Chat");
  await ana.field("word").fill("chi");
  host.enter(by("propose", 2, { stake: 2 }), by("propose", 3, { stake: 3 }));
  await ana.shows("pot", "9");
  await ana.page.keyboard.type("en");
  await ana.page.keyboard.press("Enter");
  await Promise.all([ana.answered(), type(bo, "word", "cheval"), type(chloe, "word", "chèvre")]);
  await display.shows("#body", /chien.*cheval.*chèvre/);
  await bo.shows("bids", "Player Word Stake Chloé chèvre 3 Bo cheval 2 Ana chien 1");
  assert(await bo.part("save-word").isDisabled());
  // A rule that is kept ready outlives a reload.
  await bo.field("rule").fill("a mammal");
  await bo.page.reload();

  host.enter({ do: "close_proposals" });
  await ana.shows("call", "Call at 3");
  // Ana's phone misses the raise, and calls a stake that is no more.
  ana.network.deaf = true;
  bo.taps = 0;
  await bo.enter("raise", "confirm-raise");
  assert.equal(bo.taps, 2);
  await ana.tap("call");
  ana.network.cut();
  ana.network.mend();
  await ana.shows("fate-reason", /moved on/);
  await ana.tap("dismiss");
  await ana.shows("stake", "1");
  await ana.shows("call", "Call at 4");

  await host.kill();
  await chloe.shows("#offline", /^Offline/);
  await host.start();
  await Promise.all([ana.enter("call"), chloe.enter("fold")]);

  await bo.enter("save-rule");
  await type(ana, "rule", "a pet");
  for (const other of [ana, chloe, display]) assert.doesNotMatch(await other.page.content(), /a mammal/);
  host.enter(by("award", 1));
  await ana.shows("chips", String(19 - 4 + 3 + 4 + 4 + 3));
  await bo.shows("news", /^Ana takes 14 chips/);
  await bo.shows("earlier", /a pet$/);
  await eventually(() => display.text("series"), "chat chien a pet");

  const result = host.result();
  assert.deepEqual(
    result.players.map((each) => each.chips),
    [29, 15, 16],
  );
  assert.deepEqual([result.series, result.pot], [["chat", "chien"], 0]);
  assert.deepEqual(
    host
      .record()
      .filter((entry) => entry.seat)
      .map((entry) => `${entry.seat} ${entry.do}`)
      .sort(),
    ["1 amend", "1 call", "1 state_rule", "2 amend", "2 raise", "2 state_rule", "3 amend", "3 fold"].map(
      (each) => `player_${each}`,
    ),
  );
});
