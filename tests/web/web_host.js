// The web app as the host of one shared table after another. It does what the desktop's Host does.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Broker } from "./broker.js";
import { croupier, newFolder, record, replay } from "./desktop.js";
import { Site } from "./site.js";
import { Tablet } from "./tablet.js";

export class WebHost {
  #games = 0;

  // `test` is whatever has an `after`.
  static async start(test, { preset = true, ...options } = {}) {
    const broker = await Broker.start();
    test.after(() => broker.kill());
    const site = await Site.serve();
    site.edited["broker.txt"] = preset ? `${broker.url}\r\n` : "";
    const tablet = await Tablet.start(test, { site, ...options });
    return Object.assign(new WebHost(), { broker, tablet });
  }

  async open([{ game, players, ...header }, ...entries]) {
    this.id = `shared-${++this.#games}`;
    await this.tablet.open(record(game, players, entries, { id: this.id, ...header }));
  }

  async serving(lines) {
    await this.open(lines);
    await this.tablet.tap("menu", "menu-share");
    return this;
  }

  async link(seat) {
    await this.tablet.tap(`seat-${seat}`);
    return (await this.tablet.item("seat-link")).text;
  }

  // The desktop program reads a copy of the tablet's database.
  async #exported() {
    const folder = newFolder();
    const bytes = await this.tablet.evaluate(() => window.croupier.FS.readFile("/data/croupier.sqlite"));
    writeFileSync(join(folder, "croupier.sqlite"), bytes);
    croupier(folder, "export", this.id, "--format", "jsonl", "--output", join(folder, "game.jsonl"));
    return join(folder, "game.jsonl");
  }

  async result() {
    return replay(await this.#exported());
  }

  // Back to the home screen.
  async close() {
    while (!this.tablet.page.isClosed() && (await this.tablet.item("back"))) await this.tablet.tap("back");
  }
}
