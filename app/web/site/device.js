// The screen, the on-screen keyboard and the loudspeaker.
const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
const editor = /** @type {HTMLElement} */ (document.getElementById("editor"));
const light = matchMedia("(prefers-color-scheme: light)");

/** @param {() => void} listener */
export function onChange(listener) {
  light.addEventListener("change", listener);
  addEventListener("resize", listener);
  const follow = () => {
    // Safari slides the page up to show a field. The app makes room for the keyboard by itself.
    stage.style.transform = `translateY(${typing() ? visualViewport?.offsetTop : 0}px)`;
    listener();
  };
  for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, follow);
  // Later, because the program may be the one that is moving the focus.
  for (const change of ["focus", "blur"]) editor.addEventListener(change, () => setTimeout(follow));
}

/** @param {() => void} listener */
export function onResume(listener) {
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

export function insets() {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(safeArea);
  const edges = [paddingLeft, paddingTop, paddingRight, paddingBottom].map((length) => Math.ceil(parseFloat(length)));
  if (isAnIpadsWindow()) edges[1] = Math.max(edges[1], 44);
  return edges;
}

// Its controls lie over its top left corner, and the safe area does not say so. Only bars take as little as 80 points.
function isAnIpadsWindow() {
  const [short, long] = [screen.width, screen.height].sort((one, other) => one - other);
  const sides = [stage.clientWidth, stage.clientHeight];
  const smaller = Math.min(...sides) < short - 80 || Math.max(...sides) < long - 80;
  return navigator.standalone === true && short >= 700 && smaller;
}

// In the Home Screen's app, the viewport may keep its size after the keyboard has gone.
function typing() {
  return !editor.hidden && document.activeElement === editor;
}

export function keyboardHeight() {
  const covered = visualViewport && typing() ? stage.clientHeight - visualViewport.height * visualViewport.scale : 0;
  return covered > 2 ? covered : 0;
}

export function prefersDark() {
  return !light.matches;
}

/** @type {AudioContext | undefined} */
let audio;
// After the background it may be dead for good, whatever its state says.
let suspect = false;
onResume(() => (suspect = true));

// The first one takes several frames to make, which the first tap should not wait for.
export function prepareLoudspeaker() {
  if (window.AudioContext) audio ??= new AudioContext();
}

// A page may open the loudspeaker only during a tap, so each tap keeps it ready for the clocks.
function openLoudspeaker() {
  if (suspect) {
    audio?.close().catch(() => {});
    audio = undefined;
  }
  suspect = false;
  prepareLoudspeaker();
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["pointerup", "touchend", "keyup"]) addEventListener(gesture, openLoudspeaker, true);

export const loudspeaker = () => audio?.state ?? "unopened";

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
