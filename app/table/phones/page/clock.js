// Counts down from the host's last word. The time itself is the host's.

/** @import { Message, Part } from "./messages.js" */
import { make, write } from "./dom.js";

/** @type {WeakMap<Element, () => Part>} */
const parts = new WeakMap();
/** @type {Message} */
let heard = {};
let heardAt = 0;
let timer = 0;
/** @type {Record<string, string>} */
let phrases = {};

/**
 * @param {() => Part} current
 * @returns {HTMLElement}
 */
export function makeClock(current) {
  const element = make("div", "", make("span", "time"), make("span", "soft"), make("span", "step"));
  element.setAttribute("role", "timer");
  parts.set(element, current);
  return element;
}

/**
 * @param {Message} message
 * @param {Record<string, string>} words
 */
export function setClocks(message, words) {
  heard = message;
  heardAt = performance.now();
  phrases = words;
  showClocks();
}

export function showClocks() {
  clearTimeout(timer);
  let wait = Infinity;
  for (const element of document.querySelectorAll("div[role=timer]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { key, captions } = parts.get(element)?.() ?? {};
    const clock = key ? heard.steppedClocks?.[key] : heard.clock;
    element.hidden = !clock;
    if (!clock) continue;
    const remaining = Math.max(0, clock.remaining - (clock.running ? performance.now() - heardAt : 0));
    const seconds = Math.ceil(remaining / 1000);
    const bell = clock.bell && phrases.bell.replace("%1", clock.bell);
    write(element.children[0], `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    write(element.children[1], remaining === 0 ? phrases.timeUp : clock.running ? bell : phrases.paused);
    write(element.children[2], captions?.[clock.step] ?? "");
    element.dataset.state = remaining === 0 ? "over" : remaining <= clock.warning ? "warning" : "";
    element.style.setProperty("--left", String(Math.min(1, (seconds * 1000) / clock.length)));
    if (clock.running && remaining > 0) wait = Math.min(wait, (remaining % 1000) + 5);
  }
  if (wait < Infinity) timer = setTimeout(showClocks, wait);
}
