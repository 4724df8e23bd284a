// A short pass in WebKit, Safari's engine, through its WebDriver. It needs a display, and clicks in place of touch.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cities } from "../browser/games.js";
import { Host } from "../browser/host.js";
import { eventually } from "../browser/phone.js";
import { freePort } from "./broker.js";
import { newFolder } from "./desktop.js";
import { Screen } from "./screen.js";
import { Site } from "./site.js";
import { WebHost } from "./web_host.js";

class WebKit extends Screen {
  static async start(t) {
    const port = await freePort();
    const env = { ...process.env, HOME: newFolder(), LANGUAGE: "en", LIBGL_ALWAYS_SOFTWARE: "1" };
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });
    t.after(() => process.kill(-driver.pid, "SIGKILL"));
    const webkit = Object.assign(new WebKit(), { address: `http://127.0.0.1:${port}` });
    await eventually(async () => (await fetch(`${webkit.address}/status`)).ok, true);
    const { sessionId } = await webkit.send("session", { capabilities: {} });
    webkit.address += `/session/${sessionId}`;
    await webkit.send("window/rect", { x: 0, y: 0, width: 1100, height: 800 });
    return webkit;
  }

  async send(command, body) {
    const response = await fetch(`${this.address}/${command}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, JSON.stringify(value));
    return value;
  }

  evaluate(script) {
    return this.send("execute/sync", { script: `return (${script})()`, args: [] });
  }

  touch(x, y) {
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async enter(...texts) {
    for (const text of texts) {
      await eventually(() => this.evaluate(() => document.activeElement.id), "editor");
      const actions = [...text, "\uE006"].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      await this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    }
  }
}

test("WebKit plays a round of Règle, and has it after a reload", async (t) => {
  const site = await Site.serve();
  t.after(() => site.close());
  const webkit = await WebKit.start(t);
  await webkit.send("url", { url: site.url });
  await webkit.tap("new-regle", "name");
  await webkit.enter("Ana", "Bo");
  await webkit.tap("start");
  await webkit.enter("oak");
  await webkit.tap("seat-2");
  await webkit.enter("elm");
  await webkit.tap("close-proposals");
  // Bo, the only bidder, takes both antes of 1.
  await webkit.shows("chips-2", "21");
  await eventually(() => webkit.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
  site.online = false;
  await webkit.send("refresh", {});
  await webkit.tap("resume-0");
  await webkit.shows("chips-1", "19");
  await webkit.shows("series-1", /elm/);
  if (process.env.CROUPIER_SCREENSHOTS)
    writeFileSync(join(process.env.CROUPIER_SCREENSHOTS, "webkit.png"), await webkit.send("screenshot"), "base64");
});

test("WebKit banks from a seat's page, directly and through a broker", async (t) => {
  const webkit = await WebKit.start(t);
  const desktop = await Host.serving(cities(4));
  t.after(() => desktop.close());
  const tap = async (...selectors) => {
    for (const selector of selectors) {
      const find = () => webkit.send("element", { using: "css selector", value: `${selector}:enabled` });
      await eventually(async () => Boolean(await find()), true);
      await sleep(400);
      await webkit.send(`element/${Object.values(await find())[0]}/click`, {});
    }
  };
  const part = (name) => `[data-name=${name}]`;
  for (const host of [desktop, await (await WebHost.start(t)).serving(cities(4))]) {
    await webkit.send("url", { url: await host.link("banker_a") });
    await tap(part("pay-1"), '[data-key="1"]', '[data-key="0"]', '[data-key="0"]');
    assert.equal(
      await webkit.evaluate(() => getComputedStyle(document.querySelector("[data-key]")).touchAction),
      "manipulation",
    );
    await tap(part("with-A"));
    await eventually(() => webkit.evaluate(() => document.querySelector("[data-name=funds-A]").textContent), "300");
    assert.equal((await host.result()).players[0].cash, 400);
  }
});
