// The program's way to a broker. MQTT.js is loaded, and the broker called, only once a table is shared.

/** @import { Host } from "./exchange.js" */
import { Exchange } from "./exchange.js";
import * as folder from "./folder.js";
import { recall, remember } from "./storage.js";

/** The site's own, which is remembered for when the site is out of reach. */
export const preset = () => recall("localStorage", "preset broker", "");

export async function fetchPreset() {
  const response = await fetch("broker.txt", { cache: "no-cache" }).catch(() => null);
  if (response?.ok) remember("localStorage", "preset broker", (await response.text()).trim());
}

/** @param {string} address @param {Host["welcome"]} welcome @param {Host["cutOff"]} cutOff */
export function open(address, welcome, cutOff) {
  const library = import("./mqtt.js").then((module) => module.default);
  return new Exchange(library, address, { welcome, cutOff, stored: folder.stored });
}
