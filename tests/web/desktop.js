// The desktop program, as the judge of what the web app wrote.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const program = process.env.CROUPIER_PROGRAM ?? fileURLToPath(new URL("../../build/croupier", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "croupier-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

export function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

export function croupier(folder, ...words) {
  const options = { encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" };
  return execFileSync(program, [...words, "--data-dir", folder, "--lang", "en"], options);
}

export function replay(file) {
  return JSON.parse(croupier(scratch, "replay", file, "--json"));
}

export function record(game, names, entries = [], header = {}) {
  const players = names.map((name) => (typeof name === "string" ? { name } : name));
  const lines = [{ format: "croupier-game", version: 1, game, players, ...header }, ...entries];
  const file = join(newFolder(), `${header.id ?? game}.croupier.jsonl`);
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join("\n"));
  return file;
}

export function backupOf(files) {
  const folder = newFolder();
  croupier(folder, "import", ...files);
  croupier(folder, "backup", join(folder, "all.croupier-backup"));
  return join(folder, "all.croupier-backup");
}

export function textOfPdf(file) {
  return execFileSync("pdftotext", [file, "-"], { encoding: "utf8" });
}
