// Lets those who share a phone go from one of their seats to another.

import { byId, make } from "./dom.js";
import { recall, remember, seatLink } from "./storage.js";

/** @typedef {{ table: string, names: Record<string, string> }} Known */

/**
 * Only the latest table's seats are kept, and those of the games that it plays again.
 * @param {string} table
 * @param {string | null} name Null once this seat's link is no longer good.
 */
export function showSeats(table, name) {
  const known = recall("localStorage", "seats", /** @type {Known} */ ({ table, names: {} }));
  const names = known.table === table || name === null || seatLink in known.names ? known.names : {};
  if (name === null) delete names[seatLink];
  else names[seatLink] = name;
  remember("localStorage", "seats", { table: name === null ? known.table : table, names });

  const links = Object.entries(names).map(([path, text]) => {
    const link = make("a", "line", text);
    link.href = path;
    if (path === seatLink) link.setAttribute("aria-current", "page");
    return link;
  });
  const bar = byId("seats");
  if (bar.textContent !== Object.values(names).join("")) bar.replaceChildren(...links);
  bar.hidden = links.length < (name === null ? 1 : 2);
}

// Through a broker, two seats' links differ only after the "#".
addEventListener("hashchange", () => location.reload());
