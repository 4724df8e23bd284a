// What a tablet does to a page in the background, and to an app on its Home Screen.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { eventually } from "../browser/phone.js";
import { record } from "./desktop.js";
import { Site, builtSite } from "./site.js";
import { Tablet } from "./tablet.js";
import { WebHost } from "./web_host.js";

const bidding = () => record("regle", ["Ana", "Bo"], [{ do: "pilot", word: "oak" }]);

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

function loseGraphics() {
  const canvas = document.getElementById("qt-shadow-container").shadowRoot.querySelector("canvas");
  (canvas.getContext("webgl2") ?? canvas.getContext("webgl")).getExtension("WEBGL_lose_context").loseContext();
  return new Promise((resolve) => canvas.addEventListener("webglcontextlost", () => resolve()));
}

function onAHomeScreen() {
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared = files[0].name;
  };
}

test("without WebGL no tap counts, and the table comes back by itself", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  await tablet.open(bidding());
  const { x, y } = await tablet.aimAt("seat-1");
  const card = { clip: { x: 30, y: 300, width: 100, height: 60 } };
  const drawn = await tablet.page.screenshot(card);
  await tablet.evaluate(setHidden, true);
  await tablet.evaluate(loseGraphics);
  await tablet.touch(x, y);
  await tablet.notice("Loading…");
  await tablet.evaluate(setHidden, false);
  await tablet.shows("latest", /oak/);
  await eventually(async () => drawn.equals(await tablet.page.screenshot(card)), true);
  await tablet.tap("seat-2");
  await tablet.shows("latest", /^Bo bids/);

  // A Home Screen's app has no button to reload with.
  await tablet.evaluate(() => (WebGLRenderingContext.prototype.isContextLost = () => true));
  await tablet.evaluate(loseGraphics);
  await tablet.notice(/has not given it back/);
  await tablet.page.locator("#action").tap();
  await tablet.tap("resume-0");
  await tablet.shows("latest", /^Bo bids/);
});

test("a frame drawn before the page hears that WebGL is gone does no harm", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  await tablet.open(bidding());
  await tablet.shows("latest", /oak/);
  await tablet.evaluate(() => {
    const canvas = document.getElementById("qt-shadow-container").shadowRoot.querySelector("canvas");
    const withhold = (event) => event.stopImmediatePropagation();
    canvas.addEventListener("webglcontextlost", withhold, { capture: true, once: true });
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    window.tellOfLoss = () => canvas.dispatchEvent(new Event("webglcontextlost"));
  });
  await tablet.tap("seat-1");
  await tablet.shows("latest", /^Ana bids/);
  await tablet.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await tablet.evaluate(() => window.tellOfLoss());
  await tablet.shows("latest", /^Ana bids/);
  await tablet.tap("seat-2");
  await tablet.shows("latest", /^Bo bids/);
});

test("an entry is stored after the browser has closed IndexedDB", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  await tablet.inStore(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      self.connection = this;
      return transaction.apply(this, values);
    };
  });
  await tablet.open(bidding());
  await tablet.inStore(() => self.connection.close());
  await tablet.tap("seat-1");
  await tablet.shows("latest", /^Ana bids/);
  assert.equal(await tablet.item("toast"), undefined);

  await tablet.inStore(() => {
    self.connection.close();
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  await tablet.tap("undo");
  await tablet.notice(/as it may after sleep.*last tap was not saved/);
  await tablet.page.locator("#action").tap();
  await tablet.tap("resume-0");
  await tablet.shows("latest", /^Ana bids/);
});

test("a Home Screen's app saves by the share sheet, stays awake, and forgets a keyboard that has gone", async (t) => {
  const tablet = await Tablet.start(t, { size: "upright", prepare: onAHomeScreen });
  tablet.page.on("download", () => tablet.faults.push("a download"));
  await tablet.open(bidding());
  await tablet.tap("seat-1");
  await eventually(() => tablet.evaluate(() => document.getElementById("film")?.paused), false);
  await tablet.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 600 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const foot = async () => (await tablet.item("table")).box[3];
  await eventually(foot, 600);
  await tablet.evaluate(() => document.activeElement.blur());
  await eventually(foot, 1024);

  // In a window, iPadOS lays its own buttons over the top left corner.
  await tablet.evaluate(() => {
    Object.defineProperties(screen, { width: { value: 1024 }, height: { value: 1366 } });
    dispatchEvent(new Event("resize"));
  });
  await eventually(async () => (await tablet.item("back")).box[1] >= 44, true);

  // The tap is too old by the time the file is ready.
  await tablet.evaluate(() => (window.refusal = "NotAllowedError"));
  await tablet.tap("back", "settings", "check-device", "check-save");
  await eventually(() => tablet.page.locator("#offered").textContent(), /is not saved yet/);
  await tablet.picture("save-offer");
  await tablet.page.locator("#send").tap();
  await eventually(() => tablet.page.locator("#offered").textContent(), /was not saved.*NotAllowedError/);
  await tablet.evaluate(() => (window.refusal = ""));
  await tablet.page.locator("#send").tap();
  await eventually(() => tablet.evaluate(() => window.shared), /croupier-backup$/);
  assert.doesNotMatch(await tablet.allText(), /Saved as/);
  assert.equal(JSON.parse(readFileSync(`${builtSite}/manifest.json`, "utf8")).display_override, undefined);
});

test("Home says whether it would start offline, on a host that adds to every page", async (t) => {
  const site = await Site.serve();
  for (const page of readdirSync(builtSite).filter((name) => name.endsWith(".html")))
    site.edited[page] = `${readFileSync(`${builtSite}/${page}`, "utf8")}<!-- added by the host -->`;
  site.edited["icon-512.png"] = "half uploaded";
  const tablet = await Tablet.start(t, { site, size: "phone" });
  await tablet.shows("offline", /^Not ready.*did not arrive whole/);
  delete site.edited["icon-512.png"];
  await tablet.shows("offline", "Ready to work offline");
  await tablet.installed();
  site.online = false;
  await tablet.page.reload();
  await tablet.shows("offline", "Ready to work offline");
});

test("Home says so where the browser forbids it, and the device's check says what else is missing", async (t) => {
  const prepare = () => {
    delete Navigator.prototype.serviceWorker;
    delete Navigator.prototype.wakeLock;
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
  };
  const tablet = await Tablet.start(t, { size: "phone", prepare });
  await tablet.shows("offline", /this browser forbids it/);
  await tablet.tap("settings", "check-device");
  await tablet.shows("", /has not promised to keep the screen on/);
  await tablet.shows("check-network", /give the address of a broker/);
});

test("Check this device goes on through sleep, with a new loudspeaker, and ends in a report", async (t) => {
  const prepare = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.speakers = new Set();
    AudioBufferSourceNode.prototype.start = function () {
      window.speakers.add(this.context);
      start.call(this);
    };
  };
  const { tablet } = await WebHost.start(t, { prepare, permissions: ["clipboard-read", "clipboard-write"] });
  await tablet.installed();
  await tablet.tap("settings", "check-device", "check-typing");
  await tablet.enter("Zoé");
  await tablet.picture("device-check");
  await tablet.tap("keyboard-works", "check-ring", "bell-fails");
  await tablet.evaluate(setHidden, true);
  await tablet.evaluate(loseGraphics);
  await tablet.evaluate(setHidden, false);
  await tablet.tap("keyboard-works", "check-ring");
  await eventually(() => tablet.evaluate(() => window.speakers.size), 2);
  await tablet.shows("check-network", /came back/);
  await tablet.tap("sleep-works", "check-copy");
  await tablet.picture("device-check-end");
  // The browser fills its clipboard some time after the tap.
  const report = () => tablet.evaluate(() => navigator.clipboard.readText());
  await eventually(report, /^Croupier \d[^]*storage works[^]*offline ready, broker works\ngraphics lost 1×/);
  assert.match(await report(), /keyboard works, bell fails, file untried, sleep works, awake untried$/);
});
