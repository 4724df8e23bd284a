// Real Chromium pages, the size of a phone, driven by touch.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

// The headless shell is the same engine without the browser's own windows, which cost more to open than a phone's page.
export function launchOptions({ wholeBrowser = false } = {}) {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].slice(
    Number(wholeBrowser),
  );
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert(executablePath, "Chromium is not on the PATH. Set CHROMIUM to its program.");
  // It can reach nothing but loopback.
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  return { executablePath, args };
}

export function launch() {
  const options = launchOptions();
  // Forty tabs with a process each would starve a small machine.
  options.args.push("--process-per-site");
  return chromium.launch(options);
}

export async function eventually(read, expected) {
  const deadline = Date.now() + 30000;
  for (;;) {
    try {
      const value = await read();
      return expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}

export class Phone {
  faults = [];
  taps = 0;
  #tappedAt = 0;

  static async open(browser, link, options = {}) {
    const device = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en-GB" };
    return Phone.inTab(await browser.newContext({ ...device, colorScheme: "dark", ...options }), link);
  }

  static async inTab(context, link) {
    const phone = new Phone();
    phone.page = await context.newPage();
    phone.page.on("pageerror", (error) => phone.faults.push(error.message));
    phone.page.on("console", (line) => /Content Security Policy/.test(line.text()) && phone.faults.push(line.text()));
    await phone.page.goto(link);
    await phone.page.waitForSelector("body[data-state]");
    return phone;
  }

  // By a part's name, or by "#id". An open sheet's comes first.
  part(name) {
    return this.page.locator(name.startsWith("#") ? name : `[data-name="${name}"]:not([inert] *)`).first();
  }

  async tap(...names) {
    for (const name of names) {
      // Any sooner would be a double tap.
      await sleep(this.#tappedAt + 370 - Date.now());
      await this.part(name).tap();
      this.#tappedAt = Date.now();
      ++this.taps;
    }
  }

  // Taps, and waits until the host has answered and the sheet is gone.
  async enter(...names) {
    await this.tap(...names);
    await this.answered();
    assert.equal(await this.text("fate-reason"), "");
    await this.part("#scrim").waitFor({ state: "hidden" });
  }

  answered() {
    return eventually(
      () => this.page.evaluate(() => localStorage.getItem(`outbox ${location.pathname}${location.hash}`)),
      /^(?!.*"fate":"sent")/,
    );
  }

  async keyIn(digits) {
    await sleep(this.#tappedAt + 370 - Date.now());
    for (const digit of digits) await this.page.locator(`[data-key="${digit}"]`).tap();
  }

  field(key) {
    return this.page.locator(`input[name=${key}]`);
  }

  async text(name) {
    return (await this.part(name).isVisible()) ? (await this.part(name).innerText()).replace(/\s+/g, " ").trim() : "";
  }

  shows(name, expected) {
    return eventually(() => this.text(name), expected);
  }

  is(state) {
    return eventually(() => this.page.getAttribute("body", "data-state"), state);
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}
