// A class in the browser, from a school's file to its handout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { newFolder } from "./desktop.js";
import { Tablet } from "./tablet.js";
import { WebHost } from "./web_host.js";

test("a list in Windows-1252 is dealt, played, kept and debriefed", async (t) => {
  const pupils = Array.from({ length: 26 }, (_, index) => `ROUX;Zo${String.fromCharCode(97 + index)};17/05/2012`);
  const list = join(newFolder(), "4B.csv");
  const lines = ["Nom;Prénom;Né(e) le", "MARTIN;L\x9ciza;01/02/2012", "DUBOIS;Inès;03/04/2012", ...pupils];
  writeFileSync(list, lines.join("\r\n"), "latin1");
  const tablet = await Tablet.start(t);
  await tablet.pick(["new-cities", "list-file"], list);
  await tablet.shows("listed-0", "Lœiza");
  await tablet.shows("listed-1", "Inès");
  await tablet.tap("class-of-list", "way-tables");
  await tablet.picture("class-dealt");
  await tablet.tap("start", "play-on", "table-2", "tax-1", "back");
  await tablet.picture("class-overview");
  await tablet.page.reload();
  await tablet.tap("class-0", "menu", "menu-end", "confirm", "debrief");
  const handout = await tablet.download("handout");
  assert.match(String(execFileSync("pdfinfo", [handout])), /Pages: +2\n/);
  assert.match(String(execFileSync("pdftotext", [handout, "-"])), /What a citizen ended with/);
  await tablet.tap("back", "back", "new-cities", "rehearse", "rehearse-step", "rehearse-end");
  await tablet.shows("title", "Rehearsal");
  await tablet.waitFor("tab-cards");
});

test("a workbook's class has its lesson on one screen, with a what-if", async (t) => {
  const tablet = await Tablet.start(t);
  await tablet.pick(
    ["new-cities", "list-file"],
    fileURLToPath(new URL("../app/workbooks/styled.ods", import.meta.url)),
  );
  await tablet.shows("listed-1", "Jean-Noé");
  await tablet.tap("close-sheet");
  await tablet.pick(["list-file"], fileURLToPath(new URL("../app/workbooks/two-classes.xlsx", import.meta.url)));
  await tablet.tap("worksheet-1");
  await tablet.shows("listed-1", "Zoé");
  // Four households, each of which passes Tax in every other turn.
  await tablet.tap("class-of-list", "start", "play", ...Array(18).fill("die-5"));
  await tablet.tap(
    "open-councils",
    "card-A-housing",
    "buy",
    "close-council",
    "die-5",
    "menu",
    "menu-debrief",
    "what-if",
  );
  await tablet.shows("", /In 1,000 games/);
  await tablet.picture("what-if");
  await tablet.tap("swap-cities");
  await tablet.waitFor("as-played");
});

test("sharing a class asks for a broker, and says when it does not answer, without its password", async (t) => {
  const list = join(newFolder(), "5A.txt");
  writeFileSync(list, Array.from({ length: 14 }, (_, index) => `Zo${String.fromCharCode(97 + index)}`).join("\n"));
  const { tablet, broker } = await WebHost.start(t, { preset: false });
  await tablet.pick(["new-cities", "list-file"], list);
  await tablet.tap("class-of-list", "way-tables", "start", "play-on", "share-all");
  await tablet.enter(broker.url.replace("//", "//croupier:sesame@"));
  await tablet.shows("no-network", /publish the site/);
  await broker.kill("SIGKILL");
  await tablet.shows("no-network", new RegExp(`^The broker at ${broker.url} does not answer`));
  await tablet.picture("class-cut-off");
});
