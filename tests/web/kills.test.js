// The whole browser is killed while it takes entries. CROUPIER_KILLS says how often.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newFolder, record } from "./desktop.js";
import { Site } from "./site.js";
import { startBrowser, Tablet } from "./tablet.js";

const kills = Number(process.env.CROUPIER_KILLS ?? 20);
const citizens = ["Ana", "Bo", "Chloé", "Dédé"].map((name, index) => ({ name, city: "AABB"[index], colour: "blue" }));

// Ana and Bo start with 500 each, and each salary adds as much.
function salariesIn(items) {
  const cash = items
    .filter(({ name }) => /^cash-[12]$/.test(name))
    .map(({ text }) => parseInt(text.replaceAll(",", "")));
  return cash.length === 2 ? (cash[0] + cash[1] - 1000) / 500 : null;
}

// Tells of each frame as it is drawn, whatever the app does to hold frames back.
function reportFrames() {
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    const cash = JSON.parse(window.croupier.describeScreen()).filter(({ name }) => name.startsWith("cash-"));
    console.debug(JSON.stringify(cash));
    clear.call(this, mask);
  };
}

test(`${kills} kills lose no entry that was shown`, async (t) => {
  const [site, profile] = [await Site.serve(), newFolder()];
  const first = await Tablet.start(t, { site, profile, size: "phone" });
  await first.open(record("cities", citizens, [], { options: { laps: null } }));
  await first.installed();
  await first.browser.close();

  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let [shown, tapped] = [0, 0];
  for (let kill = 0; kill <= kills; ++kill) {
    const browser = await startBrowser({ profile, size: "phone" });
    t.after(() => browser.close());
    await browser.addInitScript(reportFrames);
    const tablet = await Tablet.inTab(browser, site);
    await tablet.tap("resume-0");
    const buttons = [await tablet.aimAt("salary-1"), await tablet.aimAt("salary-2")];
    const kept = salariesIn(await tablet.items());
    assert(kept >= shown && kept <= tapped, `After kill ${kill}: ${shown} shown, ${kept} kept, ${tapped} tapped`);
    if (kill === kills) break;
    shown = tapped = kept;

    const group = Number(
      execFileSync("pgrep", ["--oldest", "--full", `user-data-dir=${profile}`], { encoding: "utf8" }),
    );
    const closed = once(browser, "close");
    let alive = true;
    const pullThePlug = () => alive && !(alive = false) && process.kill(-group, "SIGKILL");
    // Half come at the worst moment, as an entry is first drawn; the others at any moment after one.
    const last = kept + 1 + Math.floor(random() * 3);
    const delay = kill % 2 === 0 ? 0 : random() * 300;
    tablet.page.on("console", (line) => {
      if (line.type() === "debug") shown = Math.max(shown, salariesIn(JSON.parse(line.text())) ?? 0);
      if (shown >= last) delay > 0 ? setTimeout(pullThePlug, delay) : pullThePlug();
    });
    await sleep(350);
    while (alive && tapped < kept + 200) {
      const { x, y } = buttons[tapped++ % 2];
      await tablet.touch(x, y).catch(() => {});
      await sleep(40 + random() * 60);
    }
    assert(!alive, "No entry was ever drawn");
    await closed;
  }
  t.diagnostic(`${shown} entries shown, and all kept`);
});
