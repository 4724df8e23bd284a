// Says why the page has no table. Its words are in the page itself, since the host may never have been reached.

/** @import { Trouble } from "./messages.js" */
import { byId } from "./dom.js";
import { reaches } from "./reach.js";

/** @type {Trouble | ""} */
let trouble = "";
let diagnoses = 0;
let hostAnswered = false;

/** @param {Trouble | ""} next */
function set(next) {
  trouble = next;
  for (const reason of byId("unreached").children) reason.toggleAttribute("hidden", reason.id !== `why-${next}`);
}

/** @param {Trouble | ""} found Empty once the host has answered. */
export async function noteTrouble(found) {
  const diagnosis = ++diagnoses;
  hostAnswered ||= !found;
  // Once the host has said that it stops, its silence is no news.
  if (trouble === "stopped" && found && navigator.onLine) return;
  const offline = found === "blocked" && !(await reaches(location.pathname));
  // A network that has carried the game does not block it.
  const lost = found === "blocked" && hostAnswered;
  if (diagnosis === diagnoses) set(offline ? "network" : lost ? "lost" : found);
}

export const sharingStopped = () => trouble === "stopped";

/** In the page's language. Empty if there is none. */
export function troubleText() {
  const reason = document.getElementById(`why-${trouble}`);
  const words = reason?.querySelector(`[lang="${document.documentElement.lang}"]`) ?? reason?.lastElementChild;
  return words?.textContent?.replace(/\s*\n\s*/g, " ").trim() ?? "";
}
