// The real host and the real page in Chromium, joined by lines on which the test decides what arrives, and when.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const program = process.env.CROUPIER_SIMULATED_HOST ?? inProject("build/tests/croupier-simulated-host");

// Without its looks, which nobody is here to see.
export async function servePage() {
  const read = (path) => readFileSync(inProject(path), "utf8");
  const page = read("app/table/phones/page/index.html")
    .replace(/<link .*/g, "")
    .replaceAll("@page@", "/page");
  const server = createServer(({ url }, response) => {
    const script = url.match(/^\/page\/(\w+\.js)$/)?.[1];
    response.writeHead(200, {
      "Content-Type": script ? "text/javascript" : "text/html",
      "Cache-Control": "max-age=86400",
    });
    response.end(
      script ? read(`${script === "dial.js" ? "tests/browser/simulation" : "app/table/phones/page"}/${script}`) : page,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export class World {
  phones = [];
  log = [];
  finished = false;
  requested = false;
  // Called with each entry that a page sends, before it travels; and after each thing that a phone or the host does.
  onEntry = () => {};
  onChange = () => {};
  #lines = [];
  #host = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
  #answers = createInterface(this.#host.stdout)[Symbol.asyncIterator]();

  async start(browser, site, [header, ...entries], roles) {
    const lines = [{ format: "croupier-game", version: 1, ...header }, ...entries];
    await this.command({ record: lines.map((line) => JSON.stringify(line)).join("\n") });
    for (const role of roles) {
      const context = await browser.newContext({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
      // `mute` holds back what it says, and `deaf` what it is told.
      const phone = { role, context, link: `${site}/seat/${role}`, cards: [], mute: false, deaf: false };
      this.phones.push(phone);
      await this.load(phone, true);
    }
    await this.flow();
  }

  async close() {
    this.#host.stdin.end();
    for (const phone of this.phones) await phone.context.close();
  }

  async command(command) {
    this.#host.stdin.write(`${JSON.stringify(command)}\n`);
    const { value, done } = await this.#answers.next();
    assert(!done, "The host has died");
    const { said, log, finished, requested } = JSON.parse(value);
    Object.assign(this, { log: log ?? this.log, finished, requested });
    for (const [number, text = null] of said) this.#lines[number].down.push(text);
    this.onChange();
  }

  async restartHost() {
    for (const line of this.#lines) Object.assign(line, { up: [], down: [null], dead: true });
    await this.command({ restart: true });
  }

  // A new tab is what scanning the code again gives.
  async load(phone, inNewTab) {
    this.#hangUp(phone);
    if (inNewTab) {
      await phone.page?.close();
      phone.page = await phone.context.newPage();
      phone.page.on("pageerror", (error) => (phone.error = error));
      phone.session = await phone.context.newCDPSession(phone.page);
    }
    await phone.page.goto(phone.link);
    await this.use(phone, "look");
  }

  async use(phone, hand, argument) {
    // Several times faster than page.evaluate.
    const { result, exceptionDetails } = await phone.session.send("Runtime.evaluate", {
      expression: `simulate(${JSON.stringify(hand)}, ${JSON.stringify(argument)})`,
      returnByValue: true,
    });
    assert.ifError(phone.error ?? exceptionDetails?.exception.description);
    const { done, ...screen } = result.value;
    Object.assign(phone, screen);
    for (const { dials, closes, text, heard } of done) {
      if (closes) this.#hangUp(phone);
      if (dials) this.#dial(phone);
      if (text && JSON.parse(text).entry) this.onEntry(phone, JSON.parse(text));
      if (text && heard) phone.line.up.push({ text });
    }
    this.onChange();
  }

  #dial(phone) {
    phone.line = { phone, number: this.#lines.length, up: [{ role: phone.role }], down: [] };
    this.#lines.push(phone.line);
  }

  // What a mute phone had said is either lost, or still on its way: see `releaseStragglers`.
  #hangUp(phone) {
    const line = phone.line;
    phone.line = null;
    if (!line) return;
    if (line.up[0]?.role) line.dead = true;
    line.held = phone.mute;
    line.up.push({ lost: true });
  }

  releaseStragglers(arrive) {
    for (const line of this.#lines.filter((each) => each.held))
      Object.assign(line, { held: false, up: arrive ? line.up : [{ lost: true }] });
  }

  // Carries all that can travel. The clock alone is worth the time only for a phone that is in somebody's hand.
  async flow(inHand) {
    const hasNews = (phone) =>
      phone.line?.down.some((text) => phone === inHand || !text?.startsWith('{"clock"') || /"(view|patch)"/.test(text));
    for (let moved = true; moved;) {
      moved = false;
      for (const line of this.#lines) {
        const current = line.phone.line === line;
        while (line.up.length > 0 && !line.dead && !(current ? line.phone.mute : line.held)) {
          moved = true;
          await this.command({ line: line.number, ...line.up.shift() });
        }
        if (!current) line.down = [];
      }
      const hearing = this.phones.filter((phone) => !phone.deaf && hasNews(phone));
      moved ||= hearing.length > 0;
      for (const phone of hearing) await this.use(phone, "hear", phone.line.down.splice(0));
    }
  }

  // A phone whose line is sound hears the host meanwhile, so it does not give up on it.
  async pass(milliseconds) {
    await this.command({ pass: milliseconds });
    for (const phone of this.phones)
      if (phone.deaf || !phone.online || !phone.line) await this.use(phone, "pass", milliseconds);
    await this.flow();
  }
}
