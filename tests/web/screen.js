// Finds and taps the controls on the app's canvas. A browser's driver provides `evaluate`, `touch` and `swipe`.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../browser/phone.js";

const centre = ([left, top, right, bottom]) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

// Once two frames in a row have the same layout. Frames come only while nothing is waiting to be stored.
async function look() {
  const describe = async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return window.croupier?.describeScreen() ?? "[]";
  };
  let items = await describe();
  for (let before, tries = 0; items !== before && tries < 10; ++tries) [before, items] = [items, await describe()];
  return { items, height: innerHeight, notice: !document.getElementById("notice").hidden };
}

export class Screen {
  #last = { x: 0, y: 0, at: 0 };

  async items() {
    const { items, height, notice } = await this.evaluate(look);
    this.height = height;
    return notice ? [] : JSON.parse(items);
  }

  // An open sheet's comes first.
  async item(name) {
    const items = await this.items();
    const front = items.slice(
      Math.max(
        0,
        items.findLastIndex((item) => item.sheet),
      ),
    );
    return [...front, ...items].find((item) => item.name === name);
  }

  async waitFor(name) {
    let found;
    await eventually(async () => Boolean((found = await this.item(name))?.live), true).catch(async () =>
      assert.fail(`Nothing live is called ${name}. The screen shows: ${await this.allText()}`),
    );
    return found;
  }

  async allText() {
    return [...new Set((await this.items()).map((item) => item.text).filter(Boolean))].join(" | ");
  }

  // Without a name, anywhere on the screen.
  shows(name, expected) {
    return eventually(async () => (name ? (await this.item(name))?.text : this.allText()), expected);
  }

  // Scrolls to it if it has to.
  async aimAt(name) {
    for (let swipes = 0; swipes < 12; ++swipes) {
      const { box, seen } = await this.waitFor(name);
      const inSight = [seen[0], Math.max(0, seen[1]), seen[2], Math.min(this.height, seen[3])];
      if (inSight[3] - inSight[1] >= Math.min(24, box[3] - box[1])) return centre(inSight);
      const reach = Math.sign(centre(box).y - this.height / 2) * this.height * 0.3;
      await this.swipe({ x: centre(box).x, y: this.height * 0.55 + reach / 2 }, -reach);
    }
    return assert.fail(`${name} is out of reach`);
  }

  async tap(...names) {
    for (const name of names) {
      const { x, y } = await this.aimAt(name);
      // Any sooner would be a double tap.
      if (Math.hypot(x - this.#last.x, y - this.#last.y) < 40) await sleep(this.#last.at + 400 - Date.now());
      await this.touch(x, y);
      this.#last = { x, y, at: Date.now() };
    }
  }
}
