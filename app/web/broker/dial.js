// On the static site, this takes the place of the seat page's own dial.js. A link ends in "#TOKEN@BROKER".
import { callHost } from "./call.js";
import mqtt from "./mqtt.js";

const [, token = "", broker = ""] = location.hash.match(/^#(\w+)@(.*)$/) ?? [];

/** @type {import("./messages.js").Dial} */
export const dial = (languages, hear, lose) => callHost(mqtt, { broker, token, languages }, hear, lose);
