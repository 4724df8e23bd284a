// Follows every tap, knowing only what the pages send and show, and what the database holds.
import { isDeepStrictEqual } from "node:util";

export class Auditor {
  taps = new Map();
  faults = new Map();
  #world;

  constructor(world) {
    this.#world = world;
  }

  // Returns the tap, if it is a new one.
  note(phone, { id, entry }) {
    if (this.taps.has(id)) return null;
    // Correcting an entry afresh is a way of dealing with a refusal to correct it that was shown.
    for (const tap of this.taps.values())
      if (entry.entry && tap.entry.entry === entry.entry && tap.phone === phone && !this.card(tap))
        tap.dismissed ||= tap.shown === "refused";
    return this.taps.set(id, { id, phone, entry, states: new Set() }).get(id);
  }

  stored({ id }) {
    return this.#world.log.filter((line) => line.entry.id === id);
  }

  card({ id, phone }) {
    return phone.cards.find((card) => card.id === id);
  }

  // Whether the line that the host wrote for this tap, by hand, counts.
  doneByHand({ byHand }) {
    const line = this.#world.log[byHand - 1];
    return Boolean(line && !line.undone && (line.move || line.entry.entry));
  }

  blame(tap, fault) {
    const card = this.card(tap);
    this.faults.set(tap.id + fault, `${fault}: ${tap.phone.role} ${JSON.stringify(tap.entry)} ${card?.text ?? ""}`);
  }

  // What must hold at every moment.
  check() {
    for (const tap of this.taps.values()) {
      const [card, stored] = [this.card(tap), this.stored(tap)];
      const counts = stored.some((line) => line.move);
      if (stored.length > 1 || (counts && this.doneByHand(tap))) this.blame(tap, "Counted twice");
      if (stored.length > 0 && tap.dismissed) this.blame(tap, "Stored after it was dismissed");
      if (tap.entry.ask)
        tap.granted ||= isDeepStrictEqual(this.#world.log[tap.entry.entry - 1].move, tap.entry.with ?? null);
      tap.shown = card?.state;
      if (!card) continue;
      tap.states.add(card.state);
      if (stored.length > 0 && ["refused", "echo"].includes(card.state)) this.blame(tap, "Stored, and shown as not");
      if (card.state === "accepted" && !tap.granted) this.blame(tap, "Shown as accepted, and never done");
      if (card.state !== "sent" && !/\p{L}{3}/u.test(card.entry)) this.blame(tap, "Not named");
    }
  }

  // What must hold once every line has been sound for a while.
  checkAtRest() {
    for (const tap of this.taps.values()) {
      const card = this.card(tap);
      if (card ? card.state !== "sent" : tap.dismissed || this.stored(tap).length > 0) continue;
      this.blame(tap, tap.entry.ask ? "A request has vanished" : "Neither stored nor shown as refused");
    }
    if (this.waiting().length > 0 !== this.#world.requested)
      this.faults.set("queue", "The host and the phones differ on whether a request is waiting");
  }

  waiting() {
    return [...this.taps.values()].filter((tap) => this.card(tap)?.state === "asked");
  }
}
