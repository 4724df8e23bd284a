// The text box that lies over the program's focused field. It is a textarea, which alone keeps a pasted list's lines.
import * as keys from "./keys.js";
import * as reader from "./reader.js";

const editor = /** @type {HTMLTextAreaElement} */ (document.getElementById("editor"));
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
let touching = false;
let focusOwed = false;

// Qt focuses its canvas at every touch, which would close the keyboard; and makes it editable, which would open one.
HTMLCanvasElement.prototype.focus = function () {
  Object.assign(this, { contentEditable: "false", tabIndex: reader.on ? -1 : 0 });
  if (editor.hidden && !reader.on) HTMLElement.prototype.focus.call(this, { preventScroll: true });
};

// An iPad opens its keyboard only from the end of a touch, and not for a box that has the focus already.
screen.addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"), true);
screen.addEventListener("touchcancel", endTouch);
screen.addEventListener("touchend", (event) => {
  // Or the browser would move the focus to whatever is under the finger.
  if (event.cancelable) event.preventDefault();
  endTouch();
});

function endTouch() {
  touching = false;
  if (focusOwed) editor.focus({ preventScroll: true });
  focusOwed = false;
}

/** @param {(text: string) => void} listener */
export function onEdit(listener) {
  editor.addEventListener("input", () => {
    // A list's last line break would leave the box looking empty.
    if (editor.value.endsWith("\n")) editor.value = editor.value.trimEnd();
    listener(editor.value);
  });
}

editor.addEventListener("beforeinput", (event) => {
  if (event.inputType !== "insertLineBreak" && event.data !== "\n") return;
  event.preventDefault();
  keys.press({ key: "Enter", code: "Enter" });
});

editor.addEventListener("keydown", (event) => {
  const { key, code, shiftKey, ctrlKey, metaKey } = event;
  const forTheProgram = key === "Escape" || key === "Tab" || ((ctrlKey || metaKey) && /^[yz]$/i.test(key));
  if (event.isComposing || !forTheProgram) return;
  event.preventDefault();
  keys.press({ key, code, shiftKey, ctrlKey, metaKey });
});

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function useTypeface(bytes) {
  // Not before it is wanted: the first frame does not wait for it.
  editor.addEventListener("focus", () => document.fonts.add(new FontFace("Croupier", bytes)), { once: true });
}

/** @param {string} text @param {boolean} corrects @param {boolean} capitalises */
export function begin(text, corrects, capitalises) {
  editor.setAttribute("autocorrect", corrects ? "on" : "off");
  editor.setAttribute("autocapitalize", capitalises ? "words" : "off");
  Object.assign(editor, { spellcheck: corrects, hidden: false, value: text });
  editor.setSelectionRange(text.length, text.length);
  focusOwed = true;
  if (!touching) endTouch();
}

/** Setting the same text again would break off a composition. @param {string} text */
export function setText(text) {
  if (editor.value !== text) editor.value = text;
}

/** @param {FieldLook} look */
export function place({ box: [left, top, right, bottom], text, seen, size, ink, label }) {
  /** @param {Edges} inner */
  const within = (inner) => `${inner[1] - top}px ${right - inner[2]}px ${bottom - inner[3]}px ${inner[0] - left}px`;
  editor.setAttribute("aria-label", label);
  Object.assign(editor.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
    borderWidth: within(text),
    clipPath: `inset(${within(seen)})`,
    fontSize: `${size}px`,
    lineHeight: `${text[3] - text[1]}px`,
    color: ink,
  });
}

export function end() {
  focusOwed = false;
  if (editor.hidden) return;
  editor.hidden = true;
  keys.focusCanvas();
}
