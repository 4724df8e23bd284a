// The host's end: one connection to the broker, for the calls of every seat of every shared table.

/** @import { Client, Mqtt } from "./mqtt.js" */
/** @import { Trouble } from "./messages.js" */
/** @import { Letter } from "./seal.js" */
import { callHost } from "./call.js";
import { Seal, clientOptions, isRefusal, makeQueue } from "./seal.js";

/**
 * @typedef {object} Host
 * @property {(call: Call) => void} welcome
 * @property {(trouble: Trouble | "") => void} troubled
 * @property {() => Promise<boolean>} reachesSite
 * @property {() => Promise<boolean>} stored Whether all that the host has written so far was stored.
 */
/** @typedef {{ token: string, seal: Seal, calls: Map<string, Call> }} Seat */

const mostLetterBytes = 32 * 1024;
// Mosquitto 2.0 waits a tenth of a second after each 4 KiB of a longer message.
const pieceLength = 2400;
// For one seat. A replayed greeting makes a call that never gets further.
const mostUnconfirmed = 64;

export class Call {
  answer = crypto.randomUUID();
  heard = 0;
  languages = "";
  /** @type {(text: string) => void} */
  onText = () => {};
  onEnd = () => {};
  #sent = 0;
  #post;
  #forget;

  /** @param {string} token @param {(letter: Omit<Letter, "call">) => void} post @param {() => void} forget */
  constructor(token, post, forget) {
    this.token = token;
    this.#post = post;
    this.#forget = forget;
    post({ answer: this.answer });
  }

  /** @param {string} text */
  send(text) {
    for (let from = 0; from < text.length; from += pieceLength) {
      const to = from + pieceLength;
      this.#post({ answer: this.answer, count: ++this.#sent, text: text.slice(from, to), more: to < text.length });
    }
  }

  hangUp() {
    this.#forget();
    this.#post({ answer: this.answer, count: ++this.#sent, over: true });
  }

  end() {
    this.#forget();
    this.onEnd();
  }
}

export class Exchange {
  /** By the topic on which their pages write. @type {Map<string, Seat>} */
  #seats = new Map();
  #reading = makeQueue();
  #writing = makeQueue();
  /** @type {Client | undefined} */
  #client;
  #host;
  #refused = false;
  /** @type {Set<string>} */
  #inUse = new Set();
  /** The topics that the broker would not let it hear. @type {Set<string>} */
  #unheard = new Set();

  /** @param {Promise<Mqtt>} library @param {string} broker @param {Host} host */
  constructor(library, broker, host) {
    this.#host = host;
    this.#reading(() => library.then((mqtt) => this.#connect(mqtt, broker)).catch(() => host.troubled("network")));
  }

  /** @param {Mqtt} mqtt @param {string} broker */
  #connect(mqtt, broker) {
    const client = mqtt.connect(broker, { ...clientOptions, reconnectPeriod: 1000, reconnectOnConnackError: true });
    this.#client = client;
    client.on("connect", () => {
      this.#refused = false;
      this.#unheard.clear();
      for (const topic of this.#seats.keys()) this.#listen(topic);
      this.#tellTrouble();
    });
    client.on("error", (error) => {
      this.#refused = isRefusal(error);
      this.#tellTrouble();
    });
    client.on("close", () => {
      for (const { calls } of this.#seats.values()) for (const call of calls.values()) call.end();
      this.#tellTrouble();
    });
    client.on(
      "message",
      (topic, bytes) => bytes.length <= mostLetterBytes && this.#reading(() => this.#read(topic, bytes)),
    );
  }

  /** @param {string} topic */
  #listen(topic) {
    this.#client?.subscribe(topic, (error) => {
      if (isRefusal(error)) this.#unheard.add(topic);
      this.#tellTrouble();
    });
  }

  async #tellTrouble() {
    const reached = this.#client?.connected || this.#refused || (await this.#host.reachesSite());
    const deaf = [...this.#unheard].some((topic) => this.#inUse.has(this.#seats.get(topic)?.token ?? ""));
    if (this.#client?.connected) this.#host.troubled(deaf ? "subscription" : "");
    else this.#host.troubled(this.#refused ? "refused" : reached ? "blocked" : "network");
  }

  /**
   * Both are lists between spaces. A revoked token is listened to only so that its phone can be told.
   * @param {string} tokens
   * @param {string} revoked
   */
  follow(tokens, revoked = "") {
    this.#reading(async () => {
      this.#inUse = new Set(tokens.split(" ").filter(Boolean));
      const wanted = new Set([...this.#inUse, ...revoked.split(" ").filter(Boolean)]);
      for (const [topic, { token }] of this.#seats) {
        if (wanted.delete(token)) continue;
        this.#seats.delete(topic);
        if (this.#client?.connected) this.#client.unsubscribe(topic);
      }
      for (const token of wanted) {
        const seal = await Seal.of(token);
        this.#seats.set(seal.topic("host"), { token, seal, calls: new Map() });
        if (this.#client?.connected) this.#listen(seal.topic("host"));
      }
    });
  }

  // After what was sent has gone out.
  close() {
    this.#reading(() => this.#writing(() => this.#client?.end(!this.#client.connected)));
  }

  /** @param {string} topic @param {Uint8Array} bytes */
  async #read(topic, bytes) {
    const seat = this.#seats.get(topic);
    const letter = await seat?.seal.open("host", bytes);
    if (!seat || !letter) return;
    const call = seat.calls.get(letter.call);
    if (letter.over) return call?.end();
    if (!call) return letter.answer ? undefined : this.#pickUp(seat, letter.call);
    if (letter.answer !== call.answer || !((letter.count ?? 0) > call.heard)) return;
    if (letter.count !== ++call.heard) return call.end();
    if (call.heard > 1) return call.onText(String(letter.text));
    call.languages = String(letter.text);
    this.#host.welcome(call);
  }

  /** @param {Seat} seat @param {string} number */
  #pickUp({ token, seal, calls }, number) {
    const unconfirmed = [...calls.values()].filter((call) => call.heard === 0);
    if (unconfirmed.length >= mostUnconfirmed) unconfirmed[0].end();
    const post = (/** @type {Omit<Letter, "call">} */ letter) => {
      const stored = this.#host.stored();
      this.#writing(async () => {
        const bytes = await seal.close(number, { call: number, ...letter });
        if ((await stored) && this.#client?.connected) this.#client.publish(seal.topic(number), bytes);
      });
    };
    calls.set(number, new Call(token, post, () => calls.delete(number)));
  }
}

/**
 * Shares a seat that does not exist, and calls it.
 * @param {Promise<Mqtt>} library
 * @param {string} broker
 * @param {Host["reachesSite"]} reachesSite
 * @returns {Promise<Trouble | "">}
 */
export async function tryBroker(library, broker, reachesSite) {
  const token = crypto.randomUUID();
  /** @type {import("./messages.js").Connection | undefined} */
  let call;
  /** @type {(trouble: Trouble | "") => void} */
  let conclude = () => {};
  const lose = () => conclude(call?.trouble() ?? "blocked");
  const troubled = async (/** @type {Trouble | ""} */ trouble) => {
    if (trouble) return conclude(trouble);
    const mqtt = await library;
    call ??= callHost(mqtt, { broker, token, languages: "en" }, () => {}, lose);
  };
  /** @type {Promise<Trouble | "">} */
  const outcome = new Promise((resolve) => setTimeout((conclude = resolve), 10_000, "blocked"));
  const exchange = new Exchange(library, broker, {
    welcome: () => conclude(""),
    troubled,
    reachesSite,
    stored: async () => true,
  });
  exchange.follow(token);
  return outcome.finally(() => [exchange, call].forEach((end) => end?.close()));
}
