// What the page itself has to say, before the program runs or once it has stopped.
import { catalogues } from "./catalogues.js";

/** @typedef {keyof (typeof catalogues)[string]} Text */

const [notice, message, action] = ["notice", "message", "action"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
export let stopped = false;

// Where site data is blocked, even reading throws.
function chosenLanguage() {
  try {
    return localStorage.getItem("croupier-language") ?? "";
  } catch {
    return "";
  }
}
document.documentElement.lang =
  [chosenLanguage(), ...navigator.languages].map((tag) => tag.split("-")[0]).find((code) => code in catalogues) ?? "en";

/** The app's own setting, kept for the next start. @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
  try {
    localStorage.setItem("croupier-language", code);
  } catch {
    // The next start follows the browser's language instead.
  }
}

/** @param {Text} text */
export function worded(text) {
  return catalogues[document.documentElement.lang][text];
}

/** @param {number} [fraction] */
export function showLoading(fraction) {
  if (stopped) return;
  message.textContent = worded("loading");
  if (fraction !== undefined) progress.value = fraction;
}

// Until the program's next window is drawn.
export function wait() {
  showLoading();
  progress.removeAttribute("value");
  notice.hidden = false;
}

export function hide() {
  notice.hidden = !stopped;
}

/** Stays until the page is reloaded. @param {Text} text @param {{detail?: string, button?: Text, tapped?: () => void}} options */
export function stop(text, { detail = "", button = "retry", tapped = () => location.reload() } = {}) {
  if (stopped) return;
  stopped = true;
  message.textContent = worded(text).replace("%1", () => detail);
  action.textContent = worded(button);
  action.onclick = tapped;
  notice.hidden = action.hidden = false;
  progress.hidden = true;
}
