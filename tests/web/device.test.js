// What a tablet does to a page: its keyboard, its swipes, Back, sleep and a notch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../browser/phone.js";
import { record } from "./desktop.js";
import { Tablet } from "./tablet.js";

const bidding = () => record("regle", ["Ana", "Bo"], [{ do: "pilot", word: "oak" }]);

test("composition, autocorrection and a pasted list arrive whole", async (t) => {
  const prepare = () =>
    addEventListener("focusin", ({ target }) => target.id === "editor" && (window.focusedIn = window.during));
  const tablet = await Tablet.start(t, { scale: 2, prepare, permissions: ["clipboard-read", "clipboard-write"] });
  await tablet.evaluate(() => {
    addEventListener("touchend", () => (window.during = "touchend"), true);
    addEventListener("touchend", () => (window.during = ""));
  });
  await tablet.tap("new-regle", "name");
  await eventually(() => tablet.evaluate(() => window.focusedIn), "touchend");

  const compose = (text, range) =>
    tablet.protocol.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
      ...range,
    });
  for (const text of ["l", "li", "li ming"]) await compose(text);
  await tablet.shows("name", "li ming");
  await tablet.enter("李明");
  await tablet.type("Marie Helene");
  await compose("Hélène", { replacementStart: 6, replacementEnd: 12 });
  // Still being composed when the button is tapped.
  await tablet.tap("name-submit");
  await tablet.shows("name", "");
  await tablet.evaluate(() => navigator.clipboard.writeText("محمد\r\nZoé 🎲\r\nВладимир\r\n"));
  await tablet.page.keyboard.press("Control+V");
  await tablet.shows("", /Add 3 players/);
  await tablet.page.keyboard.press("Enter");
  await tablet.tap("start");
  await tablet.enter("oak");
  for (const [index, name] of ["李明", "Marie Hélène", "محمد", "Zoé 🎲", "Владимир"].entries())
    await tablet.shows(`seat-${index + 1}`, new RegExp(`^\u2068?${name}\u2069?,`, "u"));
});

test("the field stays above the keyboard, and keeps it through a tap elsewhere", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2, size: "phone" });
  await tablet.open(bidding());
  await tablet.tap("seat-1");
  await tablet.type("el");
  await tablet.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 340 });
    visualViewport.dispatchEvent(new Event("resize"));
    document.getElementById("editor").onblur = () => (window.keyboardClosed = true);
  });
  await tablet.tap("bid-stake-more");
  await tablet.picture("keyboard-phone");
  const { box } = await tablet.item("bid-word");
  const editor = await tablet.page.locator("#editor").boundingBox();
  assert(box[3] <= 340);
  const onTop = await tablet.evaluate(({ x, y }) => document.elementFromPoint(x + 20, y + 30).id, editor);
  assert.equal(onTop, "editor");
  assert.deepEqual([editor.x, editor.y, editor.y + editor.height], [box[0], box[1], box[3]]);
  assert.equal(await tablet.evaluate(() => window.keyboardClosed), undefined);
  await tablet.enter("m");
  await tablet.shows("bid-word", "elm");
  assert(await tablet.page.locator("#editor").isHidden());
});

test("a touch that the system cancels enters nothing, and the next one works", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2, size: "phone" });
  await tablet.open(bidding());
  await tablet.finger("touchStart", await tablet.aimAt("seat-1"));
  await tablet.finger("touchCancel");
  await tablet.tap("seat-2");
  await tablet.shows("latest", /^Bo bids/);
  await tablet.tap("undo");
  await tablet.shows("latest", /oak/);
});

test("a page dragged to its end takes a tap at once", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2 });
  await tablet.swipe({ x: 20, y: 680 }, -660);
  const button = await tablet.aimAt("history");
  await tablet.swipe({ x: 20, y: 680 }, -200);
  await tablet.touch(button.x, button.y);
  await tablet.waitFor("import");
});

test("Back closes a sheet, then the table, then leaves; a notch is avoided", async (t) => {
  const tablet = await Tablet.start(t, { scale: 2, size: "phone" });
  await tablet.open(bidding());
  await tablet.protocol.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40 } });
  await tablet.page.setViewportSize({ width: 360, height: 700 });
  await eventually(async () => (await tablet.item("back")).box[1] >= 40, true);
  await tablet.tap("menu");
  await tablet.waitFor("menu-stop");
  const back = async () => {
    await eventually(() => tablet.evaluate(() => history.state?.armed), true);
    await tablet.evaluate(() => history.back());
  };
  await back();
  await eventually(() => tablet.item("menu-stop"), undefined);
  await tablet.waitFor("table");
  await back();
  await tablet.waitFor("resume-0");
  await back();
  await eventually(() => tablet.page.url(), "about:blank");
});

test("a clock keeps time through a reload and sleep, rings once, and keeps the screen awake", async (t) => {
  const prepare = () => {
    const { now } = Date;
    Date.now = () => now() + Number(localStorage.slept ?? 0);
    window.rung = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.rung.push(this.buffer.duration);
      start.call(this);
    };
    navigator.wakeLock.request = async () => {
      window.awake = true;
      return { released: false, release: () => (window.awake = false) };
    };
  };
  const tablet = await Tablet.start(t, { scale: 2, size: "phone", prepare });
  await tablet.open(bidding());
  await tablet.tap("seat-1");
  await tablet.shows("time-round", /^2:5/);
  await tablet.evaluate(() => (localStorage.slept = 60_000));
  await tablet.page.reload();
  await tablet.tap("resume-0");
  await tablet.shows("time-round", /^1:[1-5]/);
  assert.equal(await tablet.evaluate(() => window.awake), true);
  await tablet.evaluate(() => {
    localStorage.slept = 600_000;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tablet.shows("time-round", "0:00");
  await sleep(1500);
  assert.deepEqual(await tablet.evaluate(() => window.rung), [1.6]);
  await tablet.tap("back");
  await eventually(() => tablet.evaluate(() => window.awake), false);
});
