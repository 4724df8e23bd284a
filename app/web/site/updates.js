// Keeps the app offline, and moves to a new version only while the home screen is idle.
import * as folder from "./folder.js";

let atRest = false;
let outdated = false;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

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

export async function watch() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    [outdated, controlled] = [controlled, true];
    moveOn();
  });
  // Offline, this start makes do with what is installed.
  registration = await workers.register("sw.js").catch(() => workers.getRegistration());
  const follow = () => registration?.installing?.addEventListener("statechange", moveOn);
  registration?.addEventListener("updatefound", follow);
  follow();
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  moveOn();
}
