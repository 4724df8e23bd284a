// What the people and the network do, at random.
import { Auditor } from "./auditor.js";

export class Random {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed, 0x9e3779b9);
  }

  // Mulberry32.
  next() {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  chance = (odds) => this.next() < odds;
  pick = (items) => items[Math.floor(this.next() * items.length)];
  weighted = (pairs) => this.pick(pairs.flatMap(([item, weight]) => Array(weight).fill(item)));
}

export class Evening {
  #world;
  #table;
  #random;
  #words = 0;

  constructor(world, table, random) {
    [this.#world, this.#table, this.#random] = [world, table, random];
    this.auditor = new Auditor(world);
    world.onChange = () => this.auditor.check();
    world.onEntry = (phone, submission) => {
      // A line fails most often just when it matters.
      if (this.auditor.note(phone, submission) && random.chance(0.45)) this.#fail(phone);
    };
  }

  async step() {
    const [world, random] = [this.#world, this.#random];
    const phone = random.pick(world.phones);
    await random.weighted([
      [() => this.#play(), 36],
      [() => this.#dealWithCard(), 10],
      [() => this.#enterByHand(), 4],
      [() => this.#playAtTheHost(), 12],
      [() => this.#correct(), 7],
      [() => world.requested && world.command({ accept: random.chance(0.6) }), 3],
      [() => this.#fail(phone), 1],
      [() => this.#mend(random.pick(world.phones.filter((each) => each.deaf)) ?? phone), 11],
      [() => world.releaseStragglers(random.chance(0.5)), 3],
      [() => world.pass(random.pick([6000, 40_000, 600_000])), 10],
      [() => world.load(phone, random.chance(0.3)), 2],
      [() => world.restartHost(), 2],
      [() => this.#playOnFullDisk(), 1],
      [() => this.#rest(), 1],
    ])();
    await world.pass(1100);
  }

  // Everybody deals with what is left, and the host answers every request.
  async finish() {
    const [world, { auditor }] = [this.#world, this];
    await this.#rest();
    await this.#enter([{ do: "close_council" }]);
    for (const tap of auditor.taps.values()) {
      if (auditor.card(tap)?.state !== "echo" || auditor.doneByHand(tap)) continue;
      await this.#tapCard(tap, "again");
      if (auditor.card(tap)?.state === "echo") await this.#tapCard(tap, "again");
      if (auditor.card(tap)?.state === "echo") auditor.blame(tap, "A separate entry cannot be made");
    }
    while (world.requested) {
      const before = auditor.waiting();
      await world.command({ accept: this.#random.chance(0.6) });
      await world.flow();
      if (auditor.waiting().length < before.length) continue;
      auditor.faults.set("answer", "The host's answer reached no phone");
      break;
    }
    for (const phone of world.phones) await world.load(phone, false);
    await this.#rest();
  }

  #fail(phone) {
    Object.assign(phone, { deaf: true, mute: this.#random.chance(0.7) });
  }

  #mend(phone) {
    Object.assign(phone, { deaf: false, mute: false });
  }

  async #rest() {
    const world = this.#world;
    world.phones.forEach((phone) => this.#mend(phone));
    await world.flow();
    for (const wait of [6000, 1100, 1100]) await world.pass(wait);
    world.releaseStragglers(true);
    await world.flow();
    this.auditor.checkAtRest();
  }

  // Taps on until an entry goes: the buttons of `route`, then any.
  async #play(phone = this.#random.pick(this.#world.phones.filter((each) => each.online)), route = []) {
    const [world, random] = [this.#world, this.#random];
    if (!phone) return;
    await world.flow(phone);
    if (phone.buttons.length === 0 && !phone.fields) return this.#playAtTheHost();
    const before = this.auditor.taps.size;
    for (let taps = 0; taps < 8 && this.auditor.taps.size === before; ++taps) {
      if (phone.fields && random.chance(0.5)) await world.use(phone, "type", `mot ${++this.#words}`);
      await world.flow();
      const weight = (name) => this.#table.favours.find(([pattern]) => pattern.test(name))?.[1] ?? 1;
      const buttons = [...phone.buttons, ...(phone.sheet ? ["close"] : [])];
      const name =
        route.find((each) => buttons.includes(each)) ?? random.weighted(buttons.map((each) => [each, weight(each)]));
      if (!name) return;
      await world.use(phone, "tap", name);
      await world.flow();
    }
    if (phone.mute && random.chance(0.5)) await this.#enterByHand();
  }

  #playAtTheHost() {
    return this.#enter(this.#world.finished ? [{ do: "undo" }] : this.#table.moves(this.#random));
  }

  async #playOnFullDisk() {
    await this.#world.command({ writable: false });
    await this.#play();
    if (this.#world.requested) await this.#world.command({ accept: this.#random.chance(0.5) });
    await this.#world.command({ writable: true });
  }

  // Asked whether it is the same one, people tell the truth. Otherwise they forget what the host has done.
  async #dealWithCard() {
    const { auditor } = this;
    const tap = this.#random.pick(
      [...auditor.taps.values()].filter((each) => ["refused", "echo", "accepted"].includes(auditor.card(each)?.state)),
    );
    if (!tap) return;
    const { state } = auditor.card(tap);
    const again = state === "echo" ? !auditor.doneByHand(tap) : state === "refused" && this.#random.chance(0.6);
    await this.#tapCard(tap, again ? "again" : "dismiss");
  }

  async #tapCard(tap, button) {
    if (tap.phone.sheet) await this.#world.use(tap.phone, "tap", "close");
    await this.#world.use(tap.phone, "tapCard", [tap.id, button]);
    tap.dismissed = button === "dismiss" && !this.auditor.card(tap);
    await this.#world.flow();
  }

  // "It won't go through", says a banker. The host does not bother with the memo, and rolls a real die.
  async #enterByHand() {
    const { auditor } = this;
    const open = (tap) => !tap.byHand && !tap.dismissed && !tap.entry.ask && auditor.stored(tap).length === 0;
    const tap = this.#random.pick([...auditor.taps.values()].filter(open).slice(-2));
    if (!tap) return;
    const entry = { ...tap.entry, memo: undefined, die: this.#random.pick([1, 2, 3, 4, 5, 6]) };
    if (entry.rule) entry.rule += ", roughly";
    const before = this.#world.log.length;
    await this.#world.command({ firstAllowed: [entry] });
    if (this.#world.log.length > before) tap.byHand = before + 1;
    await this.#world.pass(this.#random.pick([1100, 40_000]));
  }

  // Once the host has corrected a banker's entry, the banker has to ask in order to change it.
  async #correct() {
    const [world, random] = [this.#world, this.#random];
    const lines = world.log.map((line, index) => ({ ...line, number: index + 1 }));
    const line = random.pick(lines.filter(({ move, entry }) => move && entry.seat?.startsWith("banker")).slice(-3));
    if (!line || random.chance(0.3)) return this.#enter([{ do: "redo" }, { do: "undo" }]);
    await this.#enter([{ do: "amend", entry: line.number, with: { ...line.move, memo: "checked" } }]);
    const change = random.pick(["toggle-retract", "choice-3"]);
    const route = ["ask-host", change, `entry-${line.number}`, "own-entries"];
    await this.#play(
      world.phones.find((phone) => phone.role === line.entry.seat),
      route,
    );
  }

  async #enter(candidates) {
    await this.#world.command({ firstAllowed: candidates });
    await this.#world.flow();
  }
}
