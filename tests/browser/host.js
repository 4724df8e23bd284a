// The real program, serving a stored game on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const program = process.env.CROUPIER_PROGRAM ?? fileURLToPath(new URL("../../build/croupier", import.meta.url));
const id = "shared-game";

export class Host {
  #folder = mkdtempSync(join(tmpdir(), "croupier-seats-"));
  #file = join(this.#folder, "game.croupier.jsonl");
  #process = null;
  seats = [];

  static async serving([header, ...entries], address = "127.0.0.1") {
    const host = Object.assign(new Host(), { address });
    host.#import([{ format: "croupier-game", version: 1, id, ...header }, ...entries]);
    await host.start("--port", "0");
    return host;
  }

  #run(...words) {
    return execFileSync(program, [...words, "--data-dir", this.#folder, "--lang", "en"], { encoding: "utf8" });
  }

  #import(lines) {
    writeFileSync(this.#file, lines.map((line) => JSON.stringify(line)).join("\n"));
    this.#run("import", this.#file);
  }

  async start(...flags) {
    const words = ["serve", id, "--listen", this.address, "--json", "--data-dir", this.#folder, "--lang", "en"];
    this.#process = spawn(program, [...words, "--scorer", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.#process.stdout)) {
      this.seats = JSON.parse(line).seats;
      return;
    }
    throw new Error("croupier serve printed no link");
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }

  link(seat) {
    return this.seats.find((each) => each.id === seat).url;
  }

  // Both read the database through another process.
  record() {
    this.#run("export", id, "--format", "jsonl", "--output", this.#file);
    return readFileSync(this.#file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  result() {
    this.record();
    return JSON.parse(this.#run("replay", this.#file, "--json"));
  }

  // The croupier's own entries, as the import of a longer record.
  enter(...entries) {
    this.#import([...this.record(), ...entries]);
  }
}
