// A club's evening of four tables, from one tablet and three phones, into a championship.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Phone, launch } from "../browser/phone.js";
import { newFolder } from "./desktop.js";
import { WebHost } from "./web_host.js";

const members = "Ana Bo Cy Di Ed Flo Gus Hal Ida Jo Kim Lou Max Nia Oli".split(" ");

// As the overview lists them, which is as they sit.
async function seating(tablet) {
  const tables = [];
  for (const { name, text } of await tablet.items()) {
    if (name?.startsWith("evening-table-")) tables.push([]);
    else if (members.includes(text)) tables.at(-1).push(text);
  }
  return tables;
}

test("four tables are scored through a broker that is restarted midway", async (t) => {
  const { tablet, broker } = await WebHost.start(t);
  const browser = await launch();
  t.after(() => browser.close());

  // 10, 7, 5 and 3 points; but 7, 5 and 0 at a table of three.
  await tablet.tap("new-championship", "scale-0", "by-place", "scale-done", "add-scale", "key-3", "keypad-ok");
  for (const [place, points] of [7, 5, 0].entries())
    await tablet.tap(`points-${place + 1}-value`, `key-${points}`, "keypad-ok");
  await tablet.tap("scale-done", "start", "back");

  // The club's past gives Ana 7 points, Bo 5 and Cy none.
  const past = join(newFolder(), "club.csv");
  const today = new Date().toLocaleDateString("sv");
  writeFileSync(past, `Player,Position,Date\nAna,1,${today}\nBo,2,${today}\nCy,3,${today}\n`);
  await tablet.pick(["import-results"], past);
  await tablet.tap("sheet-game");
  await tablet.enter("Poker");
  await tablet.shows("setup-summary", "1 new game");
  await tablet.tap("start");
  await tablet.shows("news", /1 game imported/);

  await tablet.tap("new-evening", "add-game", "pick-1", "add-game", "another-game");
  await tablet.enter("Azul");
  await tablet.tap("name");
  await tablet.enter(members.join(", "));
  await tablet.shows("setup-summary", "15 here · 4 tables");
  await tablet.picture("club-draw");
  await tablet.tap("start");
  await tablet.waitFor("code-0");
  const tables = await seating(tablet);
  assert.deepEqual(tables.flat().toSorted(), members);

  const phones = [];
  for (const table of [0, 2, 3]) {
    await tablet.tap(`code-${table}`);
    phones.push(await Phone.open(browser, (await tablet.waitFor("qr-code")).text));
    await phones.at(-1).is("online");
  }
  const [rise, keeper, sender] = phones;
  for (const name of members) assert.equal((await keeper.text("#body")).includes(name), tables[2].includes(name), name);

  await tablet.page.reload();
  await tablet.shows("evening-0", /Phones wait/);
  await tablet.tap("evening-0");

  // Meanwhile, the tablet is at another table.
  await tablet.tap("table-1");
  const scoreARound = async (points) => {
    await keeper.tap("score-round");
    for (const [seat, each] of points.slice(0, tables[2].length).entries()) {
      if (seat > 0) await keeper.tap("next-cell");
      await keeper.keyIn(String(each));
    }
  };
  await scoreARound([1, -20, 30, 4]);
  await keeper.enter("confirm");
  await sender.tap("send-result", "place-2", "place-1", "place-3");
  await sender.shows("verdict", `${tables[3][1]} wins`);
  // The verdict comes with the first place, and the result can be sent only once the host has heard the last.
  await sender.shows("place-3", /^3/);

  // That result is tapped as the broker dies.
  broker.process.kill("SIGSTOP");
  await sender.tap("confirm");
  await broker.kill("SIGKILL");
  await Promise.all(phones.map((phone) => phone.is("offline")));
  await broker.run();
  await Promise.all(phones.map((phone) => phone.is("online")));
  await sender.shows("prompt", `${tables[3][1]} wins`);

  await rise.tap("send-result", "place-3", "place-2", "place-1");
  await rise.enter("confirm");
  await rise.shows("prompt", `${tables[0][2]} wins`);
  await keeper.enter("end", "agree");
  await keeper.tap("own-entries", "entry-1", "edit-points.0");
  await keeper.keyIn("50");
  await keeper.enter("confirm");
  await keeper.shows("prompt", `${tables[2][0]} wins`);

  await tablet.tap("back", "result-1", "in-order", "save-result");
  await tablet.picture("club-evening");
  const page = String(execFileSync("pdftotext", ["-layout", await tablet.download("summary", "save-page"), "-"]));
  assert.equal(page.split("\f").length, 2);
  assert.match(page, new RegExp(`Table 3 · Azul +1\\.\\s${tables[2][0]} \\(50\\)`));

  // Each table's seats, from first to last.
  const orders = [
    [2, 1, 0, 3],
    [0, 1, 2, 3],
    [0, 2, 3, 1],
    [1, 0, 2, 3],
  ];
  const expected = { Ana: 7, Bo: 5 };
  for (const [index, names] of tables.entries())
    for (const [place, seat] of orders[index].filter((each) => each < names.length).entries())
      expected[names[seat]] = (expected[names[seat]] ?? 0) + (names.length === 3 ? [7, 5, 0] : [10, 7, 5, 3])[place];
  await tablet.page.reload();
  const sheet = readFileSync(await tablet.download("championship-0", "export", "menu-championship-csv"), "utf8");
  const rows = sheet
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.replaceAll('"', "").split(","));
  assert.deepEqual(Object.fromEntries(rows.map((row) => [row[1], Number(row[2])])), expected);
  await tablet.picture("club-championship");
  for (const phone of phones) await phone.close();
});
