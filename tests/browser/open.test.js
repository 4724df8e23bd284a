import { test } from "node:test";
import { openTable } from "./games.js";
import { room } from "./room.js";

test("a player pays from their phone, and the display follows to the season", async (t) => {
  const options = { name: "Poker", start: 500, turn_seconds: 30, level_seconds: 900, levels: ["25/50", "50/100"] };
  const { host, sit } = await room(t, openTable(3, options));
  const [ana, display] = await Promise.all(["player_1", "display"].map((seat) => sit(seat)));
  await display.shows("clock-level", /15:00.*25\/50|25\/50.*15:00/);
  await display.shows("clock-turn", /0:30.*Ana|Ana.*0:30/);

  await ana.tap("pay");
  await ana.keyIn("120");
  await ana.enter("with-2");
  await ana.tap("pay", "amount-120");
  await ana.enter("with-pot");
  await display.shows("total-1", "260");
  await display.shows("total-pot", "120");

  host.enter({ do: "end" });
  await display.shows("prompt", "Bo wins");
  await display.tap("tab-season");
  await display.shows("#body", /Poker · Season.*1 Bo 1 1 0 100/);
});

test("a phone that pays more than its side holds is asked first, and can undo", async (t) => {
  const { sit } = await room(t, openTable(2, { start: 500, bank: true }));
  const [ana, display] = await Promise.all(["player_1", "display"].map((seat) => sit(seat)));
  await ana.tap("pay");
  await ana.keyIn("600.5");
  await ana.tap("with-2");
  await ana.shows("pay-question", "Pay 600.5 to Bo?");
  await display.shows("total-1", "500");
  await ana.enter("confirm");
  await display.shows("total-1", "−100.5");
  await ana.enter("undo");
  await display.shows("total-1", "500");
});
