// The screen, the on-screen keyboard and the loudspeaker.
const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
const light = matchMedia("(prefers-color-scheme: light)");

/** @param {() => void} listener */
export function onChange(listener) {
  light.addEventListener("change", listener);
  addEventListener("resize", listener);
  for (const change of ["resize", "scroll"])
    visualViewport?.addEventListener(change, () => {
      // Safari slides the page up to show a field. The app makes room for the keyboard by itself.
      stage.style.transform = `translateY(${visualViewport?.offsetTop}px)`;
      listener();
    });
}

/** @param {() => void} listener */
export function onResume(listener) {
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

export function insets() {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(safeArea);
  return [paddingLeft, paddingTop, paddingRight, paddingBottom].map((length) => Math.ceil(parseFloat(length)));
}

export function keyboardHeight() {
  const covered = visualViewport ? stage.clientHeight - visualViewport.height * visualViewport.scale : 0;
  return covered > 2 ? covered : 0;
}

export function prefersDark() {
  return !light.matches;
}

let awake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  // It is refused to a hidden page, and on a low battery.
  wakeLock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
onResume(renewWakeLock);

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (awake === wanted) return;
  awake = wanted;
  renewWakeLock();
}

/** @type {AudioContext | undefined} */
let audio;

// A page may open the loudspeaker only during a tap, so each tap keeps it ready for the clocks.
function openLoudspeaker() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["pointerup", "touchend", "keyup"]) addEventListener(gesture, openLoudspeaker, true);

/** @param {Uint8Array} bytes 16-bit mono. @param {number} sampleRate */
export function play(bytes, sampleRate) {
  // A sound given to a suspended loudspeaker would come out at the next tap.
  if (audio?.state !== "running") return;
  const samples = Float32Array.from(new Int16Array(bytes.buffer), (sample) => sample / 32768);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
