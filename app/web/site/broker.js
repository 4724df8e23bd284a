// The program's way to a broker. MQTT.js is loaded, and the broker called, only once a table is shared or the
// device is checked.

/** @import { Host } from "./exchange.js" */
import { Exchange, tryBroker } from "./exchange.js";
import * as folder from "./folder.js";
import { reaches } from "./reach.js";
import { recall, remember } from "./storage.js";

/** The site's own, which is remembered for when the site is out of reach. */
export const preset = () => recall("localStorage", "preset broker", "");

export async function fetchPreset() {
  const response = await fetch("broker.txt", { cache: "no-cache" }).catch(() => null);
  if (response?.ok) remember("localStorage", "preset broker", (await response.text()).trim());
}

const library = () => import("./mqtt.js").then((module) => module.default);
// No cache has it.
const reachesSite = () => reaches("broker.txt");

/** @param {string} address @param {Host["welcome"]} welcome @param {Host["troubled"]} troubled */
export function open(address, welcome, troubled) {
  return new Exchange(library(), address, { welcome, troubled, reachesSite, stored: folder.stored });
}

/** @param {string} address */
export const tryOut = async (address) => (address ? tryBroker(library(), address, reachesSite) : "unset");
