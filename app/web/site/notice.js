// What the page itself has to say, before the program runs or once it has stopped.
const texts = {
  loading: ["Chargement…", "Loading…"],
  lacks: [
    "Croupier a besoin de ce qui manque à ce navigateur\u00a0: %. Mettez-le à jour, ou essayez Chrome, Safari ou Firefox.",
    "Croupier needs what this browser lacks: %. Update it, or try Chrome, Safari or Firefox.",
  ],
  insecure: [
    "Croupier doit être ouvert par une adresse qui commence par https://.",
    "Croupier must be opened at an address that starts with https://.",
  ],
  offline: [
    "Croupier n’a pas pu être téléchargé. La première fois, il lui faut une connexion.",
    "Croupier could not be downloaded. The first time, it needs a connection.",
  ],
  unstorable: [
    "Ce navigateur ne laisse pas Croupier lire ou garder ses parties (%). Autorisez les données de ce site, et libérez de la place.",
    "This browser does not let Croupier read or keep its games (%). Allow this site’s data, and free some space.",
  ],
  elsewhere: [
    "Croupier est ouvert dans un autre onglet ou une autre fenêtre. Toutes les parties vous suivront ici.",
    "Croupier is open in another tab or window. Every game will follow you here.",
  ],
  crashed: [
    "Croupier s’est arrêté (%). Tout ce qu’il a affiché est enregistré.",
    "Croupier has stopped (%). Everything that it showed is saved.",
  ],
  takeOver: ["L’utiliser ici", "Use it here"],
  retry: ["Réessayer", "Try again"],
  screenReader: ["Activer le lecteur d’écran", "Turn on the screen reader"],
};
/** @typedef {keyof typeof texts} Text */

const languages = ["fr", "en"];
const [notice, message, action] = ["notice", "message", "action"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
let stopped = false;

// Where site data is blocked, even reading throws.
function chosenLanguage() {
  try {
    return localStorage.getItem("croupier-language") ?? "";
  } catch {
    return "";
  }
}
document.documentElement.lang =
  [chosenLanguage(), ...navigator.languages].map((tag) => tag.slice(0, 2)).find((code) => languages.includes(code)) ??
  "en";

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
  return texts[text][languages.indexOf(document.documentElement.lang)] ?? texts[text][1];
}

/** @param {number} [fraction] */
export function showLoading(fraction) {
  if (stopped) return;
  message.textContent = worded("loading");
  if (fraction !== undefined) progress.value = fraction;
}

export function hide() {
  notice.hidden = !stopped;
}

/** Stays until the page is reloaded. @param {Text} text @param {{detail?: string, button?: Text, tapped?: () => void}} options */
export function stop(text, { detail = "", button = "retry", tapped = () => location.reload() } = {}) {
  if (stopped) return;
  stopped = true;
  message.textContent = worded(text).replace("%", () => detail);
  action.textContent = worded(button);
  action.onclick = tapped;
  notice.hidden = action.hidden = false;
  progress.hidden = true;
}
