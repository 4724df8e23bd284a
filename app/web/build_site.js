// node build_site.js BUILT_FOLDER SITE_FOLDER
// Lays out the static site. Each version's files are in a folder named after their contents, so no cache can mix two.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { XMLParser } from "fast-xml-parser";
import { rollup } from "rollup";
import { generateSW } from "workbox-build";
import { texts } from "./notice_texts.mjs";

const [built, site] = process.argv.slice(2);
const inProject = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const source = inProject("app/web/site");
const logo = inProject("qml/drawings/logo.svg");
const theme = join(built, "../../theme.css");
// Of the dark theme, which comes first.
const colour = (/** @type {string} */ name) => readFileSync(theme, "utf8").split(`--${name}: `)[1].split(";")[0];

/** @param {string} folder */
function scriptsIn(folder) {
  return readdirSync(inProject(folder))
    .filter((name) => /\.(js|css)$/.test(name))
    .map((name) => inProject(`${folder}/${name}`));
}

/** @param {string[]} files @param {"hex" | "base64"} encoding */
function digest(files, encoding) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest(encoding);
}

/** Returns the folder's name. @param {string} name @param {string[]} files */
function publish(name, files) {
  const folder = `${name}-${digest(files, "hex").slice(0, 12)}`;
  mkdirSync(join(site, folder), { recursive: true });
  for (const file of files) cpSync(file, join(site, folder, basename(file)));
  return folder;
}

/** The logo fills the middle, which a launcher's mask leaves alone. @param {number} side */
function drawIcon(side) {
  const [inner, margin] = [Math.round(side * 0.72), Math.round(side * 0.14)];
  const page = [`--page-width=${side}`, `--page-height=${side}`, `--left=${margin}`, `--top=${margin}`];
  const output = `--output=${join(site, `icon-${side}.png`)}`;
  execFileSync("rsvg-convert", [`--width=${inner}`, `--height=${inner}`, ...page, "-b", colour("felt"), output, logo]);
}

/** The page's own texts, which it needs before the program is there. Returns the file. */
function writeCatalogues() {
  /** @type {Record<string, Record<string, string>>} */
  const catalogues = {};
  const folder = inProject("translations");
  for (const file of readdirSync(folder)) {
    const code = file.match(/^croupier_(\w+)\.ts$/)?.[1];
    if (!code) continue;
    /** @type {{ TS: { context: { name: string, message: { source: string, translation: string }[] }[] } }} */
    const { TS } = new XMLParser({ trimValues: false, htmlEntities: true }).parse(readFileSync(join(folder, file)));
    const messages = TS.context.find((context) => context.name === "Notice")?.message ?? [];
    const translated = new Map(messages.map((message) => [message.source, message.translation]));
    catalogues[code] = Object.fromEntries(
      Object.entries(texts).map(([name, text]) => [name, translated.get(text) ?? text]),
    );
  }
  writeFileSync(join(built, "catalogues.js"), `export const catalogues = ${JSON.stringify(catalogues)};\n`);
  return join(built, "catalogues.js");
}

/** Under the name by which the broker's scripts import it. Returns the file. */
function copyMqtt() {
  cpSync(inProject("node_modules/mqtt/dist/mqtt.esm.js"), join(built, "mqtt.js"));
  return join(built, "mqtt.js");
}

// The page's modules as one script, and the worker's as another: an installed app takes milliseconds to fetch each file.
async function bundleScripts() {
  const [modules, bundles] = [join(built, "modules"), join(built, "bundles")];
  rmSync(modules, { recursive: true, force: true });
  const shared = ["storage.js", "reach.js"].map((name) => inProject(`app/table/phones/page/${name}`));
  for (const file of [writeCatalogues(), ...scriptsIn("app/web/site"), ...scriptsIn("app/web/broker"), ...shared])
    cpSync(file, join(modules, basename(file)));
  const bundle = async (/** @type {string} */ name) => {
    const graph = await rollup({ input: join(modules, name), external: ["./mqtt.js"] });
    await graph.write({ file: join(bundles, name) });
    return join(bundles, name);
  };
  return Promise.all(["start.js", "store_worker.js"].map(bundle));
}

// The same page that a desktop serves, with the broker's dial.js over its own.
function publishSeatPage() {
  const folder = publish("seat/page/files", [
    theme,
    ...scriptsIn("app/table/phones/page"),
    ...scriptsIn("app/web/broker"),
    copyMqtt(),
  ]);
  for (const name of readdirSync(inProject("qml"), { recursive: true, encoding: "utf8" }))
    if (name.endsWith(".svg")) cpSync(inProject(`qml/${name}`), join(site, "seat/assets", name));
  const page = readFileSync(inProject("app/table/phones/page/index.html"), "utf8");
  const inline = createHash("sha256")
    .update(page.split(/<\/?script>/)[1])
    .digest("base64");
  const policy =
    `default-src 'none'; script-src 'self' 'sha256-${inline}'; style-src 'self'; img-src 'self' data:; ` +
    "base-uri 'none'; form-action 'none'; connect-src 'self' wss: ws://localhost:* ws://127.0.0.1:*";
  writeFileSync(
    join(site, "seat/index.html"),
    page
      .replaceAll("@page@", folder.replace("seat/", ""))
      .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`),
  );
}

rmSync(site, { recursive: true, force: true });
const program = join(built, "croupier.wasm");
/** @type {Record<string, string>} */
const values = {
  app: publish("app", [
    program,
    join(built, "croupier.js"),
    theme,
    join(source, "page.css"),
    ...(await bundleScripts()),
    copyMqtt(),
  ]),
  pack: publish("pack", [join(built, "pack.rcc")]),
  size: String(statSync(program).size),
  felt: colour("felt"),
  rail: colour("rail"),
};
const filledIn = (/** @type {string} */ name) =>
  readFileSync(join(source, name), "utf8").replace(/@(\w+)@/g, (_, key) => values[key]);
const page = filledIn("index.html");
// The installed app keeps the copy that is named after its version.
const start = `start-${createHash("sha256").update(page).digest("hex").slice(0, 12)}.html`;
for (const name of ["index.html", start]) writeFileSync(join(site, name), page);
writeFileSync(join(site, "manifest.json"), filledIn("manifest.json"));
[180, 192, 512].forEach(drawIcon);

await generateSW({
  swDest: join(site, "sw.js"),
  globDirectory: site,
  globPatterns: ["**/*"],
  dontCacheBustURLsMatching: /^(app|pack)-/,
  maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  ignoreURLParametersMatching: [/./],
  directoryIndex: start,
  clientsClaim: true,
  inlineWorkboxRuntime: true,
  sourcemap: false,
  // A version that is only half uploaded is not installed. A page is not checked, since some hosts add to it.
  manifestTransforms: [
    (entries) => ({
      manifest: entries.map((entry) => ({
        ...entry,
        integrity: entry.url.endsWith(".html") ? undefined : `sha256-${digest([join(site, entry.url)], "base64")}`,
      })),
    }),
  ],
});

// The installed app keeps none of these: phones fetch their page anew, and a publisher may edit broker.txt.
publishSeatPage();
for (const folder of ["", "seat/assets"]) cpSync(join(built, "licences.txt"), join(site, folder, "licences.txt"));
writeFileSync(join(site, "broker.txt"), "");
