// A blind croupier's way through the web app: its accessibility tree, and what it announces.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { accessFaults } from "../browser/axe.js";
import { eventually } from "../browser/phone.js";
import { builtSite } from "./site.js";
import { record } from "./desktop.js";
import { Tablet } from "./tablet.js";

const rounds = JSON.parse(readFileSync(new URL("../reader/rounds.json", import.meta.url), "utf8"));
const spoken = (tablet) => tablet.page.locator("#speech").textContent();

async function turnOn(tablet) {
  await tablet.page.getByRole("button", { name: /screen reader/i }).press("Enter");
  await tablet.page.getByRole("button", { name: /^Undo|^Settings/ }).waitFor({ state: "attached" });
}

function control({ page }, pattern) {
  const options = { name: new RegExp(pattern), disabled: false };
  return page.getByRole("button", options).or(page.getByRole("radio", options)).last();
}

// As a screen reader does, wherever it lies.
async function press(tablet, ...patterns) {
  for (const pattern of patterns) {
    await control(tablet, pattern)
      .dispatchEvent("click", {}, { timeout: 15_000 })
      .catch(async () => assert.fail(`${pattern}: ${await tablet.page.locator("#mirror").ariaSnapshot()}`));
    await tablet.items();
  }
}

test("a round of each game, by names alone", async (t) => {
  const tablet = await Tablet.start(t);
  const files = rounds.map(({ record: [{ game, players }, ...entries] }) =>
    record(game, players, entries, { title: `Our ${game}` }),
  );
  await tablet.pick(["history", "import"], files);
  await tablet.tap("close-sheet", "back");
  await turnOn(tablet);
  for (const { record: lines, presses, announced } of rounds) {
    await press(tablet, `Our ${lines[0].game}`);
    const buttons = await tablet.page.getByRole("button").allTextContents();
    assert(buttons[0] === "Back" && buttons.at(-1).startsWith("Undo") && buttons.every(Boolean), buttons.join(" | "));
    assert(!buttons.includes("Settings"), "The home screen is hidden");
    await press(tablet, ...presses);
    await eventually(() => spoken(tablet), new RegExp(announced));
    assert.deepEqual(await accessFaults(tablet.page), []);
    await press(tablet, "^Back$");
  }
});

test("a name stays text, a sheet hides the table, Tab follows the order, and a report can be read", async (t) => {
  const tablet = await Tablet.start(t);
  const { page } = tablet;
  const rows = [9, 4].map((points) => ({ do: "round", points: [points, 1] }));
  await tablet.open(record("open", ["<i>Ana</i>", "Bo"], rows));
  await turnOn(tablet);
  assert.match(await page.locator("#mirror").ariaSnapshot(), /<i>Ana<\/i>/);
  assert.equal(await page.locator("i").count(), 0);
  const program = `${builtSite}/${await page.evaluate(() => document.querySelector("script").src.match(/app-\w+/)[0])}`;
  assert(!readFileSync(`${program}/croupier.wasm`).includes("innerHTML"));

  await control(tablet, "^Back$").focus();
  for (const name of ["Bank", "Rules", "More"]) {
    await page.keyboard.press("Tab");
    await eventually(() => page.evaluate(() => document.activeElement.textContent), name);
  }
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "attached" });
  assert.equal(await page.getByRole("button", { name: /^Undo/ }).count(), 0);
  await press(tablet, "^End the game", "^End");
  await eventually(() => spoken(tablet), /<i>Ana<\/i> wins/);
  await press(tablet, "^Charts");
  const report = await page.locator("#mirror").ariaSnapshot();
  assert.match(report, /figure.*Round 1: 9; Round 2: 13/);
  assert.match(report, /columnheader/);
  await page.keyboard.press("Escape");
  await tablet.waitFor("play-again");
});

test("the page's policy runs no script that the site did not send", async (t) => {
  const tablet = await Tablet.start(t);
  const blocked = await tablet.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran === undefined;
  });
  assert(blocked);
});
