// Nothing is shown before it is stored, whatever the browser's store does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../browser/phone.js";
import { record } from "./desktop.js";
import { Tablet } from "./tablet.js";

// Ana has 500, and each salary adds as much.
async function atTable(t, options) {
  const tablet = await Tablet.start(t, { size: "phone", ...options });
  await tablet.open(
    record("cities", [
      { name: "Ana", city: "A", colour: "blue" },
      { name: "Bo", city: "B", colour: "red" },
    ]),
  );
  return tablet;
}

async function cashAfterReload(tablet, expected) {
  await tablet.page.reload();
  await tablet.tap("resume-0");
  await tablet.shows("cash-1", expected);
}

// Changes the stored database's first block, from a page of the site where the app does not run.
async function tamper(tablet, offset, value) {
  await tablet.page.goto(`${tablet.site.url}icon-192.png`);
  await tablet.page.evaluate(
    async ([offset, value]) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const files = (await result(indexedDB.open("croupier"))).transaction("files", "readwrite").objectStore("files");
      const { id } = (await result(files.get("index"))).find((file) => file.path === "/data/croupier.sqlite");
      const block = await result(files.get([id, 0]));
      block.bytes[offset] = value;
      files.put(block, [id, 0]);
      await new Promise((resolve) => (files.transaction.oncomplete = resolve));
    },
    [offset, value],
  );
  await tablet.page.goto(tablet.site.url);
}

test("no frame is drawn while the store is busy", async (t) => {
  const tablet = await atTable(t);
  const { x, y } = await tablet.aimAt("salary-1");
  const [left, top, right, bottom] = (await tablet.item("cash-1")).box;
  const cash = () => tablet.page.screenshot({ clip: { x: left, y: top, width: right - left, height: bottom - top } });
  const before = await cash();
  await tablet.evaluate(async () => {
    const opening = indexedDB.open("croupier");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const files = opening.result.transaction("files", "readwrite").objectStore("files");
    const hold = () => window.released || (files.get("owner").onsuccess = hold);
    hold();
  });
  await tablet.touch(x, y);
  await sleep(1500);
  assert((await cash()).equals(before));
  await tablet.evaluate(() => (window.released = true));
  await tablet.shows("cash-1", /^1,000/);
  assert(!(await cash()).equals(before));
});

test("a full quota is named, and the table goes back to what is stored", async (t) => {
  const tablet = await atTable(t);
  await tablet.installed();
  const { origin } = new URL(tablet.site.url);
  await tablet.protocol.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium looks at the quota again only every half minute.
  await sleep(32_000);
  for (let tries = 0; tries < 2; ++tries) {
    await tablet.tap("salary-1");
    await tablet.shows("toast", /^Not saved. The disk is full/);
    await tablet.shows("cash-1", /^500/);
  }
  await tablet.picture("full-quota");
  await tablet.protocol.send("Storage.overrideQuotaForOrigin", { origin });
  await sleep(3000);
  await tablet.tap("salary-1");
  await tablet.shows("cash-1", /^1,000/);
  await cashAfterReload(tablet, /^1,000/);
});

test("a write that is refused half way stores none of it", async (t) => {
  const tablet = await atTable(t);
  await tablet.tap("salary-1");
  await tablet.shows("cash-1", /^1,000/);
  await tablet.inStore(() => {
    const { put } = IDBObjectStore.prototype;
    let puts = 0;
    IDBObjectStore.prototype.put = function (...values) {
      // Its second try, on a new connection, fails at the same place.
      if ([2, 4].includes(++puts)) throw new DOMException("", "UnknownError");
      return put.apply(this, values);
    };
  });
  await tablet.tap("salary-1");
  await tablet.shows("toast", /^Not saved. .*UnknownError/);
  await tablet.shows("cash-1", /^1,000/);
  // The window has been made anew, and its sheets still open.
  await tablet.tap("menu", "menu-review", "export");
  await tablet.waitFor("export-0");
  await cashAfterReload(tablet, /^1,000/);
});

test("a second tab says so, and can take over", async (t) => {
  const first = await atTable(t);
  await first.tap("salary-1");
  await first.shows("cash-1", /^1,000/);
  const second = await Tablet.inTab(first.browser, first.site);
  await second.notice(/open in another tab/);
  await second.picture("second-tab");
  await second.page.tap("#action");
  await first.notice(/open in another tab/);
  await second.tap("resume-0", "salary-1");
  await second.shows("cash-1", /^1,500/);
  await first.page.bringToFront();
  await first.page.tap("#action");
  await first.tap("resume-0");
  await first.shows("cash-1", /^1,500/);
});

test("a tab that has not heard of a takeover cannot write", async (t) => {
  const first = await atTable(t, { prepare: () => (navigator.locks.request = (name, options, held) => held()) });
  const { x, y } = await first.aimAt("salary-1");
  const second = await Tablet.inTab(first.browser, first.site);
  await second.waitFor("resume-0");
  await first.page.bringToFront();
  await first.touch(x, y);
  await first.notice(/open in another tab/);
  await second.page.bringToFront();
  await cashAfterReload(second, /^500/);
});

test("a damaged database is replaced from its automatic backup, and a newer one is left alone", async (t) => {
  const tablet = await atTable(t);
  await tablet.tap("salary-1", "back");
  await eventually(() => tablet.evaluate(() => window.croupier.FS.readdir("/data/backups").length), 3);
  await tablet.items();
  await tamper(tablet, 0, 0);
  await tablet.shows("", /The database is damaged/);
  await tablet.picture("damage");
  await tablet.tap("recover", "resume-0");
  await tablet.shows("cash-1", /^1,000/);
  await cashAfterReload(tablet, /^1,000/);
  assert.deepEqual(await tablet.evaluate(() => window.croupier.FS.readdir("/data/damaged-1").slice(2)), [
    "croupier.sqlite",
  ]);

  const lastByteOfTheVersion = 63;
  await tamper(tablet, lastByteOfTheVersion, 99);
  await tablet.shows("", /comes from a newer Croupier/);
  await tablet.tap("retry");
  await tablet.shows("", /comes from a newer Croupier/);
});

test("the home screen says when the browser may erase the games", async (t) => {
  const prepare = () => {
    navigator.storage.persisted = navigator.storage.persist = async () => location.hash === "#promised";
    if (location.search === "?safari") navigator.standalone = false;
    addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
  };
  const tablet = await Tablet.start(t, { size: "phone", prepare });
  await tablet.shows("", /may erase your games. A private window always does/);
  assert(readFileSync(await tablet.download("back-up-now"), "latin1").startsWith("SQLite format 3"));
  await tablet.page.goto(`${tablet.site.url}?safari#promised`);
  await tablet.shows("", /may erase your games. To keep them, tap Share/);
  await tablet.page.goto(`${tablet.site.url}#promised`);
  await tablet.waitFor("new-regle");
  assert.equal(await tablet.item("storage-notice"), undefined);
});
