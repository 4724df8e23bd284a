// A whole game by touch in Firefox, at a scale of 2.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { eventually } from "../browser/phone.js";
import { Screen } from "./screen.js";
import { Site } from "./site.js";

class Firefox extends Screen {
  static async start(t, site) {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
      headless: false,
      defaultViewport: { width: 400, height: 640, deviceScaleFactor: 2 },
      extraPrefsFirefox: {
        "dom.w3c_touch_events.enabled": 1,
        "webgl.force-enabled": true,
        "intl.accept_languages": "en-GB",
        // Everything but loopback goes to a port on which nothing listens.
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": 9,
      },
    });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.url);
    return Object.assign(new Firefox(), { page });
  }

  evaluate(script) {
    return this.page.evaluate(script);
  }

  touch(x, y) {
    return this.page.touchscreen.tap(x, y);
  }

  async swipe({ x, y }, by) {
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= 6; ++step) {
      await finger.move(x, y + (by * step) / 6);
      // Qt takes the moves of one frame for a single one, and Firefox's driver does not wait for a frame.
      await this.items();
    }
    await sleep(250);
    await finger.end();
  }

  async enter(...texts) {
    for (const text of texts) {
      await eventually(() => this.evaluate(() => document.activeElement.id), "editor");
      await this.page.keyboard.type(text);
      await this.page.keyboard.press("Enter");
    }
  }
}

test("Firefox plays a game of Règle by touch, and has it after a reload", async (t) => {
  const site = await Site.serve();
  t.after(() => site.close());
  const firefox = await Firefox.start(t, site);
  await firefox.evaluate(() => addEventListener("pointerdown", (event) => (window.pointer = event.pointerType), true));
  await firefox.tap("new-regle", "name");
  assert.equal(await firefox.evaluate(() => window.pointer), "touch");
  await firefox.enter("Ana", "Bo");
  await firefox.tap("start");
  await firefox.enter("oak");
  await firefox.tap("seat-2");
  await firefox.enter("elm");
  await firefox.tap("close-proposals");
  // Bo, the only bidder, takes both antes of 1.
  await firefox.tap("menu", "menu-end", "confirm");
  await firefox.shows("verdict", "Bo wins");
  await firefox.page.reload();
  await firefox.shows("", /Bo wins/);
});
