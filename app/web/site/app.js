// The running program's life: when it may draw and work, and what happens when a write fails or the screen is lost.
import * as device from "./device.js";
import * as folder from "./folder.js";
import * as graphics from "./graphics.js";
import * as keys from "./keys.js";
import * as notice from "./notice.js";
import * as reader from "./reader.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";
import * as updates from "./updates.js";

/** @type {(bytes: Uint8Array) => void} */
let usePack;
let stopProgram = () => {};
/** @type {(refusal: {full: boolean, name: string} | null) => void} */
let restartProgram;
/** The first try at fetching the pack. @type {Promise<void> | undefined} */
let packTried;
const never = new Promise(() => {});

/** @param {typeof usePack} listener */
export const onPack = (listener) => (usePack = listener);
/** @param {typeof stopProgram} listener */
export const onStop = (listener) => (stopProgram = listener);
/** @param {typeof restartProgram} listener */
export const onRestart = (listener) => (restartProgram = listener);

/** The program's callbacks insist on exactly one argument. @param {{call(argument: unknown): void}} callback */
export const asFunction = (callback) => (/** @type {unknown} */ argument) => callback.call(argument);

// Nothing is shown before it is stored. Qt draws only in answer to this request.
export function holdFramesWhileSaving() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request(async (time) => {
      while (folder.pending()) await folder.pending();
      draw(time);
    });
}

/** Work waits for its last turn to be stored and shown, and for the fonts that a PDF needs. @param {(nothing?: unknown) => void} turn */
export async function afterTheNextFrame(turn) {
  await packTried;
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    // A hidden page has no frames.
    setTimeout(resolve, 250);
  });
  await folder.pending();
  setTimeout(turn);
}

/** @returns {Promise<void>} */
async function fetchPack() {
  const bytes = await fetch(document.body.dataset.pack ?? "")
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (bytes) usePack(new Uint8Array(bytes));
  else setTimeout(fetchPack, 5000);
}

// A window's first frame.
export function shown() {
  notice.hide();
  reader.offer();
  keys.focusCanvas();
  setTimeout(device.prepareLoudspeaker);
  packTried ??= fetchPack().then(() => void updates.watch());
}

export function giveWay() {
  updates.setAtRest(false);
  notice.stop("elsewhere", { button: "takeOver", tapped: tabs.takeOver });
  stopProgram();
}

// Nothing can be entered unseen: the program stops at once, and starts again where it was.
export async function redraw() {
  updates.setAtRest(false);
  notice.wait();
  stopProgram();
  if (!(await graphics.regained())) return notice.stop("unlit");
  await folder.stored();
  if (!notice.stopped) restartProgram(null);
}

/** The program starts again from what is stored, and says why. @param {Error} error */
export async function recover(error) {
  if (error.name === store.takenOver) {
    giveWay();
    await never;
  }
  stopProgram();
  try {
    await store.connect();
    folder.fill(await folder.fetchStored());
  } catch {
    notice.stop(store.wasDropped(error) ? "dropped" : "unstorable", { detail: error.name });
    await never;
  }
  const full = error.name === "QuotaExceededError";
  folder.refuseWrites(full);
  restartProgram({ full, name: error.name });
}
