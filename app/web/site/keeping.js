// Whether the browser has promised to keep the games, and how the app can be installed.
let promised = true;
/** @type {WindowEventMap["beforeinstallprompt"] | null} */
let offer = null;
let changed = () => {};

async function ask() {
  promised = (await navigator.storage?.persisted?.()) ?? false;
  changed();
  // Firefox asks the user, who may never answer.
  promised ||= (await navigator.storage?.persist?.()) ?? false;
  changed();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  changed();
});
addEventListener("appinstalled", ask);

/** @param {() => void} listener */
export function onChange(listener) {
  changed = listener;
  ask();
}

// Safari erases a tab's data after seven days without a visit, whatever it has promised.
export function atRisk() {
  return !promised || navigator.standalone === false;
}

export function wayToInstall() {
  if (offer) return "button";
  if (navigator.standalone || !matchMedia("(display-mode: browser)").matches) return "";
  return navigator.standalone === false ? "share menu" : "browser menu";
}

export function install() {
  offer?.prompt();
  offer = null;
  setTimeout(changed);
}
