// The web app's rows of docs/performance.md, beside an empty Qt Quick window that is built and installed the same way.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";
import { generateSW } from "workbox-build";
import { backupOf, newFolder, record } from "../web/desktop.js";
import { builtSite, Site } from "../web/site.js";
import { startBrowser, Tablet } from "../web/tablet.js";

const closers = [];
const test = { after: (close) => closers.push(close) };
const closeAll = () => Promise.all(closers.splice(0).map((close) => close()));
const median = (samples) => samples.toSorted((left, right) => left - right)[Math.floor(samples.length / 2)];
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const verdict = (met) => (met ? "met" : "**missed**");

function reportRatio(figure, measured, floor, goal) {
  const times = [measured, floor].map((time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`);
  row(figure, ...times, `${(measured / floor).toFixed(2)}×`, `≤ ${goal}×`, verdict(measured <= floor * goal));
}

function reportBound(figure, measured, goal, unit, floor) {
  row(
    figure,
    `${Number(measured.toFixed(measured < 10 ? 2 : 0))} ${unit}`,
    floor ? `${floor.toFixed(0)} ${unit}` : "",
    floor ? `${(measured / floor).toFixed(2)}×` : "",
    `≤ ${goal} ${unit}`,
    verdict(measured <= goal),
  );
}

const ten = Array.from({ length: 10 }, (_, seat) => `Player ${seat + 1}`);

function game(entries, id) {
  const round = (index) =>
    index % 2 === 0
      ? { do: "propose", player: ((index / 2) % 10) + 1, word: `word${index}`, stake: 1 }
      : { do: "close_proposals" };
  return record(
    "regle",
    ten,
    [
      { do: "pilot", word: "oak" },
      ...Array.from({ length: entries - 2 }, (_, index) => round(index)),
      { do: "void_round" },
    ],
    { id },
  );
}

// Notes when the first frame that holds each of these has been drawn. The empty window's counts as "any".
function timeFrames() {
  window.drawn = {};
  addEventListener("pointerup", () => (window.drawn.tap = performance.now()), true);
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    clear.call(this, mask);
    if (window.drawn.table) return;
    queueMicrotask(() => {
      const now = performance.now();
      const screen = window.croupier?.describeScreen() ?? "";
      window.drawn.any ??= now;
      for (const name of ["resume-0", "table"]) if (screen.includes(`"name":"${name}"`)) window.drawn[name] ??= now;
    });
  };
}

async function emptyWindowSite() {
  const folder = newFolder();
  for (const suffix of ["js", "wasm"]) {
    const file = `croupier-empty-window.${suffix}`;
    copyFileSync(join(builtSite, "../app/web", file), join(folder, file));
  }
  copyFileSync(new URL("../../app/web/site/graphics.js", import.meta.url), join(folder, "graphics.js"));
  const page = `<!doctype html><meta name="viewport" content="width=device-width"><div style="position: fixed; inset: 0"></div>
    <script type="module">
      import create from "./croupier-empty-window.js";
      import { watch } from "./graphics.js";
      // For its frames to be drawn like ours, without multisampling.
      watch(() => {});
      navigator.serviceWorker.register("sw.js");
      (await create({ qtContainerElements: [document.querySelector("div")] })).callMain();
    </script>`;
  writeFileSync(join(folder, "index.html"), page);
  const everything = { globPatterns: ["*"], maximumFileSizeToCacheInBytes: 1e9, inlineWorkboxRuntime: true };
  await generateSW({ swDest: join(folder, "sw.js"), globDirectory: folder, clientsClaim: true, ...everything });
  return Site.serve(folder);
}

// In a browser that has just started, as from a tablet's home screen.
async function launch(profile, site, resumes) {
  const browser = await startBrowser({ profile, scale: 2 });
  await browser.addInitScript(timeFrames);
  await sleep(1500);
  const tablet = await Tablet.inTab(browser, site);
  const until = (name) => tablet.page.waitForFunction((name) => window.drawn[name], name, { polling: 250 });
  await until(resumes ? "resume-0" : "any");
  await tablet.installed();
  if (resumes) {
    await tablet.tap("resume-0");
    await until("table");
  }
  const drawn = await tablet.evaluate(() => window.drawn);
  await browser.close();
  return drawn;
}

async function measureDownloadAndLaunch() {
  const [profile, emptyProfile, site, empty] = [newFolder(), newFolder(), await Site.serve(), await emptyWindowSite()];
  const tablet = await Tablet.start(test, { scale: 2, profile, site });
  const needed = new Set(site.requests.slice(0, site.requests.findIndex((file) => file.endsWith(".rcc")) >>> 0));
  await tablet.open(game(2000, "long"));
  await tablet.installed();
  const heap = await tablet.evaluate(() => window.croupier.heapSize());
  await tablet.browser.close();
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
  await launch(emptyProfile, empty, false);
  const megabytes = (folder, files) =>
    [...files].reduce((sum, file) => sum + brotliCompressSync(readFileSync(join(folder, file)), { params }).length, 0) /
    1e6;
  const [ours, floor] = [
    megabytes(builtSite, needed),
    megabytes(empty.folder, ["croupier-empty-window.js", "croupier-empty-window.wasm"]),
  ];
  const sizes = [ours, floor].map((size) => `${size.toFixed(2)} MB`);
  row(
    "Download before the home screen, brotli",
    ...sizes,
    `${(ours / floor).toFixed(2)}×`,
    "≤ 5 MB",
    verdict(ours <= 5),
  );

  const [floors, homes, tables] = [[], [], []];
  while (floors.length < 5) {
    floors.push((await launch(emptyProfile, empty, false)).any);
    const drawn = await launch(profile, site, true);
    homes.push(drawn["resume-0"]);
    tables.push(drawn["resume-0"] + drawn.table - drawn.tap);
  }
  reportRatio("Installed launch to home", median(homes), median(floors), 1.5);
  reportRatio("Installed launch to a resumed game of 2,000 entries", median(tables), median(floors), 2);
  reportBound("Heap at a table of ten, with 2,000 entries", heap / 2 ** 20, 128, "MiB");
  empty.close();
  await closeAll();
}

// The page and the store's worker note the time on a clock that they share.
function noteWrites() {
  const { FS } = window.croupier;
  const { write } = FS;
  FS.write = (...values) => ((window.began ||= performance.timeOrigin + performance.now()), write(...values));
}

async function noteCommits() {
  const opening = indexedDB.open("floor");
  opening.onupgradeneeded = () => opening.result.createObjectStore("rows", { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    const made = transaction.apply(this, values);
    made.addEventListener("complete", () => (self.ended = performance.timeOrigin + performance.now()));
    return made;
  };
  self.bareWrite = async () => {
    const start = performance.now();
    const bare = transaction.call(opening.result, "rows", "readwrite", { durability: "strict" });
    bare.objectStore("rows").put("x".repeat(100));
    await new Promise((resolve) => (bare.oncomplete = resolve));
    return performance.now() - start;
  };
}

// From SQLite's first write to the end of the store's transaction; then, on the idle page, one bare write.
async function measureEntries(tablet, figure) {
  await tablet.page.reload();
  await tablet.tap("resume-0");
  await tablet.waitFor("salary-1");
  await tablet.evaluate(noteWrites);
  await tablet.inStore(noteCommits);
  const [commits, floors] = [[], []];
  while (floors.length < 21) {
    await tablet.evaluate(() => (window.began = 0));
    await tablet.tap("salary-1");
    await sleep(700);
    commits.push((await tablet.inStore(() => self.ended)) - (await tablet.evaluate(() => window.began)));
    floors.push(await tablet.inStore(() => self.bareWrite()));
  }
  reportRatio(figure, median(commits), median(floors), 2);
}

async function longestPause(tablet, work) {
  await tablet.evaluate(() => {
    window.pause = 0;
    new PerformanceObserver(
      (tasks) => (window.pause = Math.max(window.pause, ...tasks.getEntries().map((task) => task.duration))),
    ).observe({ type: "longtask" });
  });
  await work();
  return tablet.evaluate(() => window.pause);
}

async function measureStorage() {
  const tablet = await Tablet.start(test, { scale: 2, size: "phone" });
  await tablet.open(
    record(
      "cities",
      [
        { name: "Ana", city: "A", colour: "blue" },
        { name: "Bo", city: "B", colour: "red" },
      ],
      [],
      { options: { laps: null } },
    ),
  );
  await measureEntries(tablet, "Entry to durable, with 1 game stored");
  const finished = (id) =>
    record("regle", ten, [{ do: "pilot", word: "oak" }, ...Array(58).fill({ do: "void_round" }), { do: "end" }], {
      id,
    });
  const backup = backupOf(Array.from({ length: 999 }, (_, index) => finished(`game-${index}`)));
  const pauses = [
    await longestPause(tablet, async () => {
      await tablet.pick(["back", "history", "menu", "menu-restore"], backup);
      await tablet.page.waitForFunction(() => window.croupier.describeScreen().includes("999 games restored"), null, {
        polling: 500,
        timeout: 300_000,
      });
      await tablet.download("menu", "menu-backup");
    }),
  ];
  await measureEntries(tablet, "The same with 1,000 games");
  await tablet.tap("back");
  await tablet.open(game(2000, "long"));
  await tablet.tap("menu", "menu-review", "export");
  pauses.push(await longestPause(tablet, () => tablet.download("export-3")));
  reportBound("The longest pause while restoring, then backing up, 1,000 games", pauses[0], 1000, "ms");
  reportBound("The longest pause while printing a game of 2,000 entries", pauses[1], 1000, "ms");
  await closeAll();
}

async function startALesson() {
  const list = join(newFolder(), "4B.txt");
  writeFileSync(list, Array.from({ length: 28 }, (_, index) => `Zo${index.toString(28)}e`).join("\n"));
  const tablet = await Tablet.start(test, { scale: 2 });
  await tablet.pick(["new-cities", "list-file"], list);
  await tablet.tap("class-of-list", "start", "play");
  return tablet;
}

async function playRolls(tablet, count, roll) {
  for (let rolls = 0; rolls < count;) {
    const live = (await tablet.items()).filter((item) => item.live).map((item) => item.name);
    const step = ["close-council", "open-councils"].find((name) => live.includes(name));
    await (step ? tablet.tap(step) : roll(`die-${1 + (((rolls++ * 5) % 7) % 6)}`));
  }
}

// From the finger lifting until the program has drawn its next frame, which it does once the entry is stored.
function timeTaps() {
  let lifted = 0;
  addEventListener("pointerup", () => (lifted = performance.now()), true);
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    clear.call(this, mask);
    queueMicrotask(() => {
      if (lifted > 0) window.onDrawn?.(performance.now() - lifted);
      lifted = 0;
    });
  };
}

// The 95th percentile of those that `play` makes, each on a box.
async function slowTaps(tablet, play) {
  await tablet.installed();
  await tablet.evaluate(timeTaps);
  const times = [];
  await play(async ({ box }) => {
    await tablet.finger("touchStart", { x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2 });
    await sleep(300);
    await tablet.evaluate(() => void (window.drawing = new Promise((resolve) => (window.onDrawn = resolve))));
    await tablet.protocol.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await tablet.finger("touchEnd");
    times.push(await tablet.evaluate(() => window.drawing));
    await tablet.protocol.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await sleep(600);
  });
  await closeAll();
  return times.toSorted((left, right) => left - right)[Math.ceil(times.length * 0.95) - 1];
}

async function tapTheEmptyWindow() {
  const [site, browser] = [await emptyWindowSite(), await startBrowser({ scale: 2 })];
  test.after(() => browser.close().finally(() => site.close()));
  await browser.addInitScript(timeFrames);
  const empty = await Tablet.inTab(browser, site);
  await empty.page.waitForFunction(() => window.drawn.any);
  return slowTaps(empty, async (tap) => {
    for (let taps = 0; taps < 40; ++taps) await tap({ box: [200, 200, 400, 400] });
  });
}

async function measureBidsAndRolls() {
  const floor = await tapTheEmptyWindow();
  const report = (figure, slowest) =>
    reportBound(`Tap to frame ${figure}, slowed four times, 95th percentile`, slowest, 100, "ms", floor);
  const regle = await Tablet.start(test, { scale: 2 });
  await regle.open(record("regle", ten, [{ do: "pilot", word: "oak" }], { options: { chips: 1000 } }));
  const bids = await slowTaps(regle, async (tap) => {
    for (let bid = 0; bid < 40; ++bid) await tap(await regle.waitFor(`chips-${(bid % 10) + 1}`));
  });
  report("at Règle for ten", bids);
  const lesson = await startALesson();
  const rolls = await slowTaps(lesson, (tap) => playRolls(lesson, 40, async (die) => tap(await lesson.waitFor(die))));
  report("on the guided board", rolls);
}

async function measureWhatIf() {
  const tablet = await startALesson();
  // Eleven turns of eight households.
  await playRolls(tablet, 88, (die) => tablet.tap(die));
  await tablet.tap("menu", "menu-debrief", "what-if");
  const { box } = await tablet.waitFor("dial-1");
  const until = (text) =>
    tablet.page.waitForFunction((text) => window.croupier.describeScreen().includes(text), text, { polling: 50 });
  const [answers, spreads] = [[], []];
  for (const share of [0.2, 0.8, 0.4, 0.9, 0.1]) {
    await until("1,000 games");
    const start = performance.now();
    await tablet.touch(box[0] + share * (box[2] - box[0]), (box[1] + box[3]) / 2);
    await until("Playing a thousand");
    answers.push(performance.now() - start);
    await until("1,000 games");
    spreads.push(performance.now() - start);
  }
  reportBound("A what-if’s slider, until the game is shown replayed", median(answers), 1000, "ms");
  row("The same, until its thousand games are shown too", `${median(spreads).toFixed(0)} ms`, "", "", "", "");
  await closeAll();
}

const parts = {
  launch: measureDownloadAndLaunch,
  taps: measureBidsAndRolls,
  storage: measureStorage,
  "what-if": measureWhatIf,
};
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[part]();
