// Keeps the screen on. Before iPadOS 18.4, the Home Screen's app is given a wake lock that does nothing, so there and
// wherever none is given, a tiny film plays too: no system dims the screen during a video call, which it resembles.
import { onResume } from "./device.js";

let wanted = false;
let settled = true;
/** @type {WakeLockSentinel | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let film;
let changed = () => {};
let renewing = Promise.resolve();

/** @param {() => void} listener */
export const onChange = (listener) => (changed = listener);
export const ways = () => [lock?.released === false && "wake lock", film?.paused === false && "film"].filter(Boolean);
export const mayDoze = () => wanted && settled && ways().length === 0;

function makeFilm() {
  const picture = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const pen = picture.getContext("2d");
  const video = Object.assign(document.createElement("video"), { id: "film", muted: true, playsInline: true });
  video.srcObject = picture.captureStream();
  video.setAttribute("aria-hidden", "true");
  video.onplay = () => pen?.fillRect(0, 0, 1, 1);
  document.body.append(video);
  return video;
}

async function renew() {
  if (!wanted) await lock?.release();
  // It is refused to a hidden page, on a low battery, and by Safari without a tap.
  else if (lock?.released !== false) lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (wanted && (navigator.standalone || lock?.released !== false)) {
    // A refusal leaves it paused.
    (film ??= makeFilm()).play().catch(() => {});
  } else film?.pause();
}

function renewInTurn() {
  settled = false;
  renewing = renewing
    .then(renew)
    .catch(() => {})
    .then(() => {
      settled = true;
      changed();
    });
}

/** @param {boolean} awake */
export function keep(awake) {
  if (wanted === awake) return;
  wanted = awake;
  renewInTurn();
}

onResume(renewInTurn);
addEventListener(
  "pointerup",
  () => (mayDoze() || (wanted && film?.paused && navigator.standalone)) && renewInTurn(),
  true,
);
