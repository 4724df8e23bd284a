// node linked_licences.js QT_ARCHIVES_FOLDER EMSCRIPTEN_FOLDER OUTPUT
// The notice's parts for what is linked or bundled into the site, each from its own source. See cmake/Notice.cmake.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const [archives, emscripten, output] = process.argv.slice(2);
const read = (/** @type {string} */ file) => readFileSync(file, "utf8");
/** @type {Map<string, string>} */
const parts = new Map();

/** Qt describes each work that it bundles in a file beside it. @param {string} archive */
function addBundledInQt(archive) {
  const source = mkdtempSync(join(tmpdir(), "croupier-qt-"));
  execFileSync("tar", ["-xf", archive, "-C", source, "--strip-components=1", "--wildcards", "*/src/*", "*/LICENSES/*"]);
  const files = readdirSync(source, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name.endsWith("qt_attribution.json")).sort()) {
    /** @type {Record<string, string>[]} */
    const works = [JSON.parse(read(join(source, file)).replace(/\s+/g, " "))].flat();
    for (const work of works.filter(({ QDocModule }) => /^qt(core|gui|sql|svg|qml|quick)$/.test(QDocModule))) {
      const own = [work.CopyrightFile, work.LicenseFile, work.LicenseFiles].flat().filter(Boolean);
      const standard = work.LicenseFile || work.LicenseFiles ? [] : (work.LicenseId ?? "").split(/[ ()]+/);
      const texts = [
        ...own.map((name) => join(source, dirname(file), name)),
        ...standard.map((id) => join(source, "LICENSES", `${id}.txt`)),
      ];
      const lines = [work.Homepage, work.Copyright, work.License, ...texts.filter(existsSync).map(read)];
      parts.set(`${work.Name} (in Qt)`, lines.flat().filter(Boolean).join("\n"));
    }
  }
  rmSync(source, { recursive: true });
}

/** With all that it depends on, if it comes as one bundle. @param {string} name @param {string} from @param {boolean} whole */
function addPackage(name, from, whole) {
  while (!existsSync(join(from, "node_modules", name))) from = dirname(from);
  const folder = join(from, "node_modules", name);
  /** @type {{version: string, license: string, dependencies?: object}} */
  const { version, license, dependencies = {} } = JSON.parse(read(join(folder, "package.json")));
  if (name.startsWith("@types/") || parts.has(`${name} ${version}`)) return;
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  parts.set(`${name} ${version}`, [license, ...texts.map((file) => read(join(folder, file)))].join("\n"));
  for (const dependency of whole ? Object.keys(dependencies) : []) addPackage(dependency, folder, true);
}

parts.set(
  "Changes to Qt",
  "Qt is linked into croupier.wasm. Croupier's scripts/web-toolchain changes its handling of cancelled touches " +
    "and of a screen reader's text, and is the recipe with which it can be built and linked again.",
);
for (const name of readdirSync(archives).filter((file) => file.startsWith("qt6-")))
  addBundledInQt(join(archives, name));
for (const [title, file] of Object.entries({
  Emscripten: "LICENSE",
  musl: "system/lib/libc/musl/COPYRIGHT",
  "libc++ and the rest of LLVM's runtime": "system/lib/libcxx/LICENSE.TXT",
}))
  parts.set(title, read(join(emscripten, file)));
const project = fileURLToPath(new URL("../..", import.meta.url));
addPackage("mqtt", project, true);
addPackage("workbox-precaching", project, true);
writeFileSync(output, Array.from(parts, ([title, text]) => `\n\n#### ${title}\n${text}`).join(""));
