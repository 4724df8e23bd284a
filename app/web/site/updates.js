// Keeps the app offline, and moves to a new version only while the home screen is idle.
import * as folder from "./folder.js";

let atRest = false;
let outdated = false;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @typedef {"fetching" | "unfetched" | "forbidden"} Lack */
/** @type {Lack} */
let lack = "fetching";
let changed = () => {};

/** @param {() => void} listener */
export const onChange = (listener) => (changed = listener);
/** Whether the app would start without a network, or why not. */
export const readiness = () => (navigator.serviceWorker?.controller || registration?.active ? "ready" : lack);

/** @param {boolean} resting */
export function setAtRest(resting) {
  atRest = resting;
  // Starting a game passes through the home screen, without stopping there.
  setTimeout(moveOn);
}

async function moveOn() {
  await folder.pending();
  if (!atRest) return;
  if (outdated) location.reload();
  else if (navigator.serviceWorker?.controller) registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
}

/** @param {Lack} reason */
function fallShort(reason) {
  lack = reason;
  changed();
  if (readiness() === "unfetched") setTimeout(install, 15_000);
}

/** @this {ServiceWorker} */
function noteProgress() {
  if (this.state === "redundant") fallShort("unfetched");
  else changed();
  moveOn();
}

function follow() {
  registration?.installing?.addEventListener("statechange", noteProgress);
}

async function install() {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    if (!registration) return fallShort("forbidden");
  } catch (error) {
    // Offline, this start makes do with what is installed.
    registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    fallShort(navigator.serviceWorker && error instanceof TypeError ? "unfetched" : "forbidden");
  }
  registration?.addEventListener("updatefound", follow);
  follow();
  changed();
  moveOn();
}

export function watch() {
  let controlled = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    [outdated, controlled] = [controlled, true];
    moveOn();
  });
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  install();
}
