// Counts down from the host's last word. The time itself is the host's.

/** @import { Clock } from "./messages.js" */
import { make, write } from "./dom.js";

/** @type {Clock | null} */
let clock = null;
let heardAt = 0;
let timer = 0;
/** @type {Record<string, string>} */
let phrases = {};

/** @returns {HTMLElement} */
export function makeClock() {
  const element = make("div", "", make("span", "time"), make("span", "soft"));
  element.setAttribute("role", "timer");
  return element;
}

/**
 * @param {Clock | null} heard
 * @param {Record<string, string>} words
 */
export function setClock(heard, words) {
  clock = heard;
  heardAt = performance.now();
  phrases = words;
  showClocks();
}

export function showClocks() {
  clearTimeout(timer);
  const remaining = clock ? Math.max(0, clock.remaining - (clock.running ? performance.now() - heardAt : 0)) : 0;
  const seconds = Math.ceil(remaining / 1000);
  for (const element of document.querySelectorAll("div[role=timer]")) {
    if (!(element instanceof HTMLElement)) continue;
    element.hidden = !clock;
    if (!clock) continue;
    const bell = clock.bell && phrases.bell.replace("%1", clock.bell);
    write(element.children[0], `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    write(element.children[1], remaining === 0 ? phrases.timeUp : clock.running ? bell : phrases.paused);
    element.dataset.state = remaining === 0 ? "over" : remaining <= clock.warning ? "warning" : "";
    element.style.setProperty("--left", String(Math.min(1, (seconds * 1000) / clock.length)));
  }
  if (clock?.running && remaining > 0) timer = setTimeout(showClocks, (remaining % 1000) + 5);
}
