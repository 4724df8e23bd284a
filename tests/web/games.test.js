// A whole game of each kind by touch. The desktop program replays what the browser exports.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newFolder, record, replay } from "./desktop.js";
import { Tablet } from "./tablet.js";

async function exported(tablet) {
  return replay(await tablet.download("menu", "menu-review", "export", "export-0"));
}

test("Jeu de la Règle, on a tablet in French", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2, locale: "fr-FR" });
  await tablet.picture("home-tablet");
  await tablet.installed();
  await tablet.tap("new-regle", "name");
  await tablet.enter("Ana", "Bo", "Chloé");
  await tablet.tap("start");
  await tablet.enter("banane");
  await tablet.tap("seat-1");
  await tablet.type("tomat");
  await tablet.tap("word:tomate", "seat-3", "bid-stake-more");
  await tablet.type("salade");
  await tablet.picture("regle-tablet");
  await tablet.page.keyboard.press("Enter");
  await tablet.tap("close-proposals", "call-1", "award-3", "banco", "pick-2", "banco-stands");
  await tablet.shows("verdict", "Chloé l’emporte");
  const result = await exported(tablet);
  await tablet.picture("review-tablet");
  assert.deepEqual([result.finished, result.winners, result.series], [true, [3], ["banane", "salade"]]);
  // Three antes of 1 and two stakes of 3 go to Chloé. Nobody answers the banco, which wins only its own stake.
  assert.deepEqual(
    result.players.map((player) => player.chips),
    [16, 19, 25],
  );
});

test("the referee checks typed rules offline, and the series is saved as a picture", async (t) => {
  const tablet = await Tablet.start(t, { locale: "fr-FR" });
  await tablet.installed();
  tablet.site.online = false;
  await tablet.page.reload();
  await tablet.tap("new-regle", "name");
  await tablet.enter("Ana, Bo");
  await tablet.tap("start");
  await tablet.enter("orange");
  await tablet.tap("seat-1");
  await tablet.enter("citron");
  await tablet.tap("seat-2");
  await tablet.enter("mélange");
  await tablet.tap("close-proposals", "call-1", "rule-2");
  await tablet.enter("ils riment", "des agrumes");
  await tablet.shows("", /Vérifiée comme.: mots qui riment entre eux/);
  await tablet.shows("", /au moins \d+ mots/);
  await tablet.picture("referee");
  await tablet.tap("award-1", "missed");
  await tablet.shows("", /agrumes/);
  await tablet.tap("close-sheet");
  const picture = readFileSync(await tablet.download("menu", "menu-picture"));
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 1080]);
});

test("Rise, on a phone", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2, size: "phone", locale: "fr-FR" });
  await tablet.picture("home-phone");
  await tablet.tap("new-rise", "name");
  await tablet.enter("Ana", "Bo");
  await tablet.page.keyboard.press("Enter");
  await tablet.tap("form-deck-1", "form-powers-1", "start");
  for (let round = 1; round <= 5; ++round) {
    await tablet.tap("seat-1", "family-spades", "count-8", "seat-2", "family-hearts", "count-7");
    if (round === 1) await tablet.picture("rise-phone");
    await tablet.tap("end-round", "reveal", "contract-1-spades", "contract-2-hearts", "score-round");
  }
  const result = await exported(tablet);
  // Each round, a trick each; spades are first, for 4, and hearts second, for 3.
  assert.deepEqual([result.finished, result.winners], [true, [1]]);
  assert.deepEqual(
    result.players.map((player) => player.score),
    [25, 20],
  );
});

test("A Tale of Two Cities, on an upright tablet", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2, size: "upright" });
  await tablet.tap("new-cities", "name");
  await tablet.enter("Ana\nBo\nChloé\nDédé");
  await tablet.tap("start", "salary-1", "tax-1", "pay-2", "amount-20", "with-B");
  await tablet.picture("cities-upright");
  await tablet.tap("menu", "menu-end", "confirm");
  await tablet.shows("verdict", "Ana wins");
  const result = await exported(tablet);
  // Ana is blue in Equaland: 500, a salary of 500, and 40% of it in tax. Bo is red, with 100.
  assert.deepEqual([result.finished, result.players[0].cash, result.players[1].cash], [true, 800, 80]);
  assert.deepEqual([result.cities.A.funds, result.cities.B.funds], [400, 220]);
});

test("Belote at the open table, then the season", async (t) => {
  const tablet = await Tablet.start(t);
  await tablet.tap("new-open", "name");
  await tablet.enter("Ana", "Bo", "Chloé", "Dédé");
  await tablet.page.keyboard.press("Enter");
  await tablet.tap("template-1", "start", "taker-1", "key-9", "key-0", "pad-next");
  await tablet.picture("open-tablet");
  await tablet.tap("menu", "menu-end", "confirm");
  const result = await exported(tablet);
  assert.deepEqual(result.winners, [1, 3]);
  assert.deepEqual(
    result.players.map((player) => player.score),
    [90, 72, 90, 72],
  );
  await tablet.tap("back", "back", "history", "players");
  const season = await readFile(await tablet.download("export", "menu-season-csv"), "utf8");
  assert.match(season, /1,"Ana",1,1,0,100,1\.0,"W"/);
});

test("a bank at the open table, on a phone", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2, size: "phone" });
  await tablet.open(record("open", ["Ana", "Bo"], [], { options: { start: 1500 } }));
  await tablet.tap("holder-bank", "key-2", "key-00", "holder-1");
  await tablet.tap("holder-2", "amount-200", "holder-pot", "menu", "menu-end", "confirm");
  const { players, pot } = await exported(tablet);
  assert.deepEqual([players.map((player) => player.score), pot], [[1700, 1300], 200]);
});

test("every scoring of the open table, on a phone", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  const sheet = [
    { name: "Fours", formula: "x*4", most: 5 },
    { name: "Bonus", formula: "r1>=12?35:0" },
  ];
  const plays = [
    [{ scoring: "tarot" }, "taker-1 contract-1 bouts-2 key-4 key-9 pad-next", [132, -66, -66]],
    [{ scoring: "belote", teams: [[1, 3], [2]] }, "taker-1 belote-3 key-9 key-6 pad-next", [116, 66, 116]],
    [{ scoring: "skyjo" }, "key-9 pad-next key-4 pad-next key-7 pad-next pick-1", [18, 4, 7]],
    [{ scoring: "categories", sheet }, "cell-1-2 value-3 cell-1-1 value-2", [8, 47, 0]],
    [{ scoring: "cash", start: 20 }, "holder-1 buy-in holder-1 key-2 key-5 pad-next", [-15, 0, 0]],
    [{ scoring: "knockout", start: 50, bank: false }, "holder-2 knock-out", [50, 0, 50]],
  ];
  for (const [options, taps, scores] of plays) {
    await tablet.open(record("open", ["Ana", "Bo", "Cy"], [], { options }));
    await tablet.tap(...taps.split(" "));
    await tablet.picture(`open-${options.scoring}-phone`);
    const { players } = await exported(tablet);
    assert.deepEqual(
      players.map((player) => player.score),
      scores,
    );
    await tablet.tap("back", "back");
  }
});

test("a BG Stats export joins the season, once", async (t) => {
  const file = join(newFolder(), "BGStatsExport.json");
  const playerScores = [
    { playerRefId: 1, score: "87+77", winner: true },
    { playerRefId: 2, score: "13.5" },
  ];
  const club = {
    players: ["Chloé", "Bo"].map((name, index) => ({ id: index + 1, uuid: `P-${index}`, name })),
    games: [{ id: 1, name: "Azul", highestWins: true }],
    locations: [],
    plays: [{ uuid: "U-1", gameRefId: 1, playDate: "2024-03-05 20:30:00", playerScores }],
  };
  await writeFile(file, JSON.stringify(club));
  const tablet = await Tablet.start(t);
  await tablet.pick(["history", "import"], file);
  await tablet.shows("news", /1 game imported/);
  await tablet.pick(["import"], file);
  await tablet.shows("news", /already/);
  await tablet.tap("players");
  const season = await readFile(await tablet.download("export", "menu-season-csv"), "utf8");
  assert.match(season, /1,"Chloé",1,1,0,100,1\.0,"W"\s+2,"Bo",1,0,0,0,2\.0,"L"/);
});
