// From the link to the home screen, offline, and from one version to the next.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { eventually } from "../browser/phone.js";
import { newFolder, record } from "./desktop.js";
import { builtSite, Site } from "./site.js";
import { startBrowser, Tablet } from "./tablet.js";

async function bareTab(t, site, options) {
  const browser = await startBrowser({ size: "phone", ...options });
  t.after(() => browser.close().finally(() => site.close()));
  if (options.prepare) await browser.addInitScript(options.prepare);
  return Tablet.inTab(browser, site);
}

// The same program, with a mark in its script.
function nextVersion() {
  const [built, site] = [join(newFolder(), "app/web"), newFolder()];
  mkdirSync(built, { recursive: true });
  for (const file of ["croupier.js", "croupier.wasm", "pack.rcc", "licences.txt", "../../theme.css"])
    copyFileSync(join(builtSite, "../app/web", file), join(built, file));
  appendFileSync(join(built, "croupier.js"), "\nwindow.version = 2;");
  execFileSync("node", [fileURLToPath(new URL("../../app/web/build_site.js", import.meta.url)), built, site]);
  return site;
}

test("frames are drawn without multisampling", async (t) => {
  const prepare = () => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.samples = this.getParameter(this.SAMPLES);
      clear.call(this, mask);
    };
  };
  const tablet = await Tablet.start(t, { size: "phone", prepare });
  await eventually(() => tablet.evaluate(() => window.samples), 0);
});

test("it loads in the user's language, needs no lexicon for its home screen, and can be installed", async (t) => {
  const site = await Site.serve();
  const gates = {};
  site.gate = (file) => /\.(wasm|rcc)$/.test(file) && gates.open !== true && new Promise((open) => (gates.next = open));
  // The headless shell installs nothing, so it would find no fault.
  const tablet = await bareTab(t, site, { locale: "fr-CA", wholeBrowser: true });
  await tablet.notice("Chargement…");
  await tablet.picture("loading");
  await eventually(() => Boolean(gates.next), true);
  gates.next();
  await tablet.waitFor("new-regle");
  assert.equal(await tablet.evaluate(() => document.getElementById("progress").value), 1);
  await eventually(() => site.requests.at(-1).endsWith(".rcc"), true);
  gates.open = true;
  gates.next();
  await tablet.installed();
  assert.deepEqual((await tablet.protocol.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("each text of the page itself is in French too", async () => {
  const { catalogues } = await import(
    `data:text/javascript,${encodeURIComponent(readFileSync(join(builtSite, "../app/web/catalogues.js"), "utf8"))}`
  );
  assert(Object.keys(catalogues.en).length >= 10);
  for (const [name, english] of Object.entries(catalogues.en)) {
    assert.notEqual(catalogues.fr[name], english);
    assert.doesNotMatch(catalogues.fr[name], /&#?\w+;/);
  }
});

test("a browser that lacks something is told what", async (t) => {
  const prepare = () => {
    delete Navigator.prototype.locks;
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const tablet = await bareTab(t, await Site.serve(), { prepare });
  await tablet.notice(/lacks: WebGL, Web Locks\./);
});

test("a download that fails says so, and can be tried again", async (t) => {
  const site = await Site.serve();
  site.gate = (file) => assert(!file.endsWith(".wasm"));
  const tablet = await bareTab(t, site, {});
  await tablet.notice(/could not be downloaded/);
  site.gate = () => {};
  await tablet.page.tap("#action");
  await tablet.waitFor("new-regle");
});

test("it restarts offline, with its games and its dictionary", async (t) => {
  const profile = newFolder();
  const tablet = await Tablet.start(t, { profile });
  await tablet.open(record("regle", ["Ana", "Bo"], [{ do: "pilot", word: "oak" }]));
  await tablet.installed();
  await tablet.browser.close();
  tablet.site.online = false;
  const again = await Tablet.start(t, { profile, site: tablet.site });
  await again.tap("resume-0", "seat-1");
  await again.type("chestn");
  await again.tap("word:chestnut");
  await again.shows("latest", /Ana bids 1 chip on “chestnut”/);
});

test("a new version waits for the table to be left, and is never half installed", async (t) => {
  const tablet = await Tablet.start(t, { size: "phone" });
  await tablet.open(record("regle", ["Ana", "Bo"], [{ do: "pilot", word: "oak" }]));
  await tablet.installed();
  const update = () =>
    tablet.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
  tablet.site.folder = nextVersion();
  tablet.site.gate = (file) => assert(!file.endsWith(".wasm"));
  assert.equal(await update(), "redundant");
  tablet.site.gate = () => {};
  assert.equal(await update(), "installed");
  await tablet.tap("seat-1");
  await sleep(1500);
  await tablet.shows("latest", /Ana bids/);
  assert.equal(await tablet.evaluate(() => window.version), undefined);

  tablet.site.online = false;
  await tablet.tap("back");
  await eventually(() => tablet.evaluate(() => window.version), 2);
  await tablet.tap("resume-0");
  await tablet.shows("latest", /Ana bids/);
  const used = await tablet.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const folders = new Set(used.flatMap((address) => address.match(/app-\w+/) ?? []));
  assert.deepEqual(
    [...folders],
    readdirSync(tablet.site.folder).filter((name) => name.startsWith("app-")),
  );
});
