// A seat's end of one connection through a broker.

/** @import { Client, Mqtt } from "./mqtt.js" */
/** @import { Letter } from "./seal.js" */
import { Seal, clientOptions, isRefusal, makeQueue } from "./seal.js";

/**
 * @param {Mqtt} mqtt
 * @param {{broker: string, token: string, languages: string}} seat
 * @param {(text: string) => void} hear
 * @param {() => void} lose
 * @returns {import("./messages.js").Connection}
 */
export function callHost(mqtt, { broker, token, languages }, hear, lose) {
  const call = crypto.randomUUID();
  const inTurn = makeQueue();
  /** @type {Seal} */
  let seal;
  /** @type {Client | undefined} */
  let client;
  let answer = "";
  let [sent, heard] = [0, 0];
  /** @type {string[]} */
  const pieces = [];
  let closed = false;
  /** @type {import("./messages.js").Trouble} */
  let trouble = "blocked";

  /** @param {Letter} letter */
  const post = (letter) => inTurn(async () => client?.publish(seal.topic("host"), await seal.close("host", letter)));
  /** @param {string} text */
  const send = (text) => void (answer && post({ call, answer, count: ++sent, text }));

  /** @param {Letter | null} letter */
  function read(letter) {
    if (!letter || closed) return;
    if (!answer) {
      answer = letter.answer ?? "";
      send(languages);
    } else if (letter.answer === answer && (letter.count ?? 0) > heard) {
      pieces.push(letter.text ?? "");
      if (letter.count !== ++heard || letter.over) lose();
      else if (!letter.more) hear(pieces.splice(0).join(""));
    }
  }

  inTurn(async () => {
    seal = await Seal.of(token);
    // The broker passes this on when the page goes, however it goes.
    const will = { topic: seal.topic("host"), payload: await seal.close("host", { call, over: true }) };
    if (closed) return;
    client = mqtt.connect(broker, { ...clientOptions, will, reconnectPeriod: 0 });
    const fail = (refusal = trouble) => {
      trouble = refusal;
      inTurn(() => closed || lose());
    };
    client.on("connect", () => {
      trouble = "silent";
      client?.subscribe(seal.topic(call), (error) => (isRefusal(error) ? fail("subscription") : post({ call })));
    });
    client.on("message", (_topic, bytes) => inTurn(async () => read(await seal.open(call, bytes))));
    client.on("error", (error) => fail(isRefusal(error) ? "refused" : trouble));
    client.on("close", () => fail());
  });
  return {
    send,
    trouble: () => trouble,
    close() {
      closed = true;
      client?.end(true);
    },
  };
}
