// node screenshots.js DIR [PATTERN]. See scripts/screenshots.
import { join } from "node:path";
import { Host } from "./host.js";
import { Phone, launch } from "./phone.js";
import { scenes, visit } from "./scenes.js";

const [folder, pattern = ""] = process.argv.slice(2);
const browser = await launch();
for (const [record, ofOneGame] of scenes) {
  const host = await Host.serving(record);
  const sit = (seat, options) => Phone.open(browser, host.link(seat), options);
  try {
    await visit(sit, ofOneGame, new RegExp(pattern), (page, name) =>
      page.screenshot({ path: join(folder, `seat-${name}.png`) }),
    );
  } finally {
    await host.close();
  }
}
await browser.close();
