// The web app in a real Chromium with a profile on disk, driven by touch.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { eventually, launchOptions } from "../browser/phone.js";
import { newFolder } from "./desktop.js";
import { Screen } from "./screen.js";
import { Site } from "./site.js";

export const sizes = {
  tablet: { width: 1024, height: 700 },
  upright: { width: 768, height: 1024 },
  phone: { width: 360, height: 640 },
};

// Without a graphics card, Mesa takes half the time of Chromium's own SwiftShader. The page around the canvas needs neither.
const webGlByMesa = [
  "--use-gl=angle",
  "--use-angle=gl-egl",
  "--ignore-gpu-blocklist",
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
];

// Without a graphics card, drawing at a scale of 2 takes most of a test's time. The whole games and the device tests ask for it.
export function startBrowser({ profile = newFolder(), size = "tablet", scale = 1, wholeBrowser, ...options } = {}) {
  const device = { viewport: sizes[size], deviceScaleFactor: scale, hasTouch: true, isMobile: true };
  const launch = launchOptions({ wholeBrowser });
  launch.args = [...launch.args.filter((flag) => flag !== "--disable-gpu"), ...webGlByMesa];
  return chromium.launchPersistentContext(profile, {
    ...launch,
    ...device,
    locale: "en-GB",
    colorScheme: "dark",
    ...options,
  });
}

export class Tablet extends Screen {
  faults = [];

  // The site, the browser and the app at its home screen, all closed when the test ends.
  static async start(test, { site, prepare, ...options } = {}) {
    site ??= await Site.serve();
    const browser = await startBrowser(options);
    test.after(() => browser.close().finally(() => site.close()));
    if (prepare) await browser.addInitScript(prepare);
    const tablet = Object.assign(await Tablet.inTab(browser, site), { site });
    await tablet.waitFor("new-regle");
    return tablet;
  }

  static async inTab(browser, site) {
    const tablet = Object.assign(new Tablet(), { browser, page: await browser.newPage() });
    tablet.page.on("pageerror", (error) => tablet.faults.push(error.message));
    tablet.page.on(
      "console",
      (line) => /qrc:|QObject|QQml|Content Security Policy/.test(line.text()) && tablet.faults.push(line.text()),
    );
    tablet.protocol = await browser.newCDPSession(tablet.page);
    await tablet.page.goto(site.url);
    return tablet;
  }

  async evaluate(script, argument) {
    assert.deepEqual(this.faults, []);
    return this.page.evaluate(script, argument);
  }

  // In the worker that keeps the stored files.
  inStore(script) {
    return this.page
      .workers()
      .find((worker) => worker.url().endsWith("store_worker.js"))
      .evaluate(script);
  }

  finger(type, ...touchPoints) {
    return this.protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  touch(x, y) {
    return this.page.touchscreen.tap(x, y);
  }

  async swipe({ x, y }, by) {
    await this.finger("touchStart", { x, y });
    for (let step = 1; step <= 6; ++step) await this.finger("touchMove", { x, y: y + (by * step) / 6 });
    // It ends at rest, so that nothing is flung.
    await sleep(250);
    await this.finger("touchEnd");
  }

  async type(text) {
    await eventually(() => this.evaluate(() => document.activeElement.id), "editor");
    await this.page.keyboard.insertText(text);
  }

  async enter(...texts) {
    for (const text of texts) {
      await this.type(text);
      await this.page.keyboard.press("Enter");
    }
  }

  // The last tap opens the browser's picker.
  async pick(taps, files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser", { timeout: 90_000 }),
      this.tap(...taps),
    ]);
    await chooser.setFiles(files);
  }

  // The last tap starts a download. Returns the file.
  async download(...taps) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 90_000 }), this.tap(...taps)]);
    const file = join(newFolder(), download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  // From the home screen to that record's table.
  async open(file) {
    await this.pick(["history", "import"], file);
    await this.shows("news", /import/);
    await this.tap("back", "resume-0");
    await this.waitFor("table");
  }

  // The lexicons and fonts have come, and the app would start offline.
  installed() {
    return eventually(() => this.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
  }

  notice(expected) {
    return eventually(() => this.page.locator("#notice:visible #message").textContent({ timeout: 1000 }), expected);
  }

  // Into the folder named by CROUPIER_SCREENSHOTS, if there is one.
  async picture(name) {
    const folder = process.env.CROUPIER_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
