// Every kind of file, through the browser's picker, downloads and share sheet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { eventually } from "../browser/phone.js";
import { backupOf, croupier, newFolder, record, replay, textOfPdf } from "./desktop.js";
import { Tablet } from "./tablet.js";

const names = ["محمد", "Zoé 🎲", "李明", "Владимир"];
const round = [
  { do: "pilot", word: "chat" },
  { do: "propose", player: 1, word: "chatière", stake: 1 },
  { do: "propose", player: 2, word: "chaton", stake: 2 },
  { do: "close_proposals" },
  { do: "fold", player: 1 },
];

function withShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => (window.shared = [files[0].type, (await files[0].text()).slice(0, 4)]);
}

test("names in any script reach the screen, the PDF and the CSV", async (t) => {
  const tablet = await Tablet.start(t, { locale: "fr-FR", prepare: withShareSheet });
  await tablet.open(record("regle", names, round));
  await tablet.picture("scripts-tablet");
  await tablet.tap("menu", "menu-end", "confirm");
  const pdf = await tablet.download("menu", "menu-review", "export", "export-3");
  for (const name of ["李明", "Владимир"]) assert(textOfPdf(pdf).includes(name), name);
  for (const font of [/Arabic/, /NotoEmoji/]) assert.match(execFileSync("pdffonts", [pdf], { encoding: "utf8" }), font);
  assert.match(readFileSync(await tablet.download("export", "export-1"), "utf8"), /"محمد mise 1/);
  await tablet.tap("export", "share-3");
  await eventually(() => tablet.evaluate(() => window.shared), ["application/pdf", "%PDF"]);

  await tablet.tap("export", "bg-stats");
  const { text: link } = await tablet.waitFor("qr-code");
  const picture = join(newFolder(), "screen.png");
  await tablet.page.screenshot({ path: picture });
  assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).trim(), link);
});

test("backups pass both ways, and a released database is read whole", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  const game = record("regle", names, round, { id: "from-the-desktop" });
  await tablet.pick(["history", "menu", "menu-restore"], backupOf([game]));
  await tablet.shows("news", "1 game restored, 0 games already here");
  await tablet.pick(["menu", "menu-restore"], game);
  await tablet.shows("news", /jsonl: already here/);
  const released = fileURLToPath(new URL("../fixtures/0.1.0/croupier.sqlite", import.meta.url));
  await tablet.pick(["menu", "menu-restore"], released);
  await tablet.shows("successes", /^14 games restored, 0 games already here\n3 kits or templates/);
  await tablet.tap("close-sheet");

  const desktop = newFolder();
  assert.match(croupier(desktop, "restore", await tablet.download("menu", "menu-backup")), /^15 games restored/);
  croupier(desktop, "export", "from-the-desktop", "--format", "jsonl", "--output", join(desktop, "game"));
  assert.deepEqual(replay(join(desktop, "game")), replay(game));
});

test("a bad record is named, a dropped one is imported, and the bin empties", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  await tablet.pick(["history", "import"], [record("rise", ["Ana", "Bo"]), record("regle", names, [{ do: "dance" }])]);
  await tablet.shows("failures", /^regle.croupier.jsonl, line 2: .*dance/);
  await tablet.tap("close-sheet");
  const data = { items: [], files: [record("regle", names, round)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await tablet.protocol.send("Input.dispatchDragEvent", { type, x: 100, y: 300, data });
  await tablet.tap("game-1", "menu", "menu-delete", "menu", "menu-bin", "empty-bin", "confirm");
  await tablet.shows("news", /The bin is empty/);
  await tablet.page.reload();
  await tablet.waitFor("resume-0");
  assert.equal(await tablet.item("resume-1"), undefined);
});

test("a kit is printed, exported and imported", async (t) => {
  const tablet = await Tablet.start(t);
  await tablet.tap("new-cities", "kit");
  assert.match(textOfPdf(await tablet.download("kit-print", "pick-0")), /How to play/);
  const file = await tablet.download("kit-export");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), name: "4e B" }));
  await tablet.pick(["kit-import"], file);
  await tablet.shows("", /4e B/);
});

test("long work leaves a clock running, and can be cancelled", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  const adjustment = { do: "adjust", player: 1, points: 1 };
  const amends = Array.from({ length: 2000 }, () => ({ do: "amend", entry: 1, with: adjustment }));
  const long = record("rise", ["Ana", "Bo"], [...Array(60_000).fill(adjustment), ...amends]);
  await tablet.open(record("regle", names, round.slice(0, 1)));
  await tablet.pick(["back", "history", "import"], long);
  await tablet.tap("back", "resume-0", "seat-1");
  const times = new Set();
  await eventually(async () => times.add((await tablet.item("time-round")).text).size, 4);
  assert(await tablet.item("activity"));
  await tablet.tap("cancel-job");
  await tablet.shows("news", "Cancelled");
});
