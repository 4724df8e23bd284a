// The program's screen as elements of the page, for a screen reader. ../reader.cpp describes it at each frame.
import { stored } from "./folder.js";
import * as keys from "./keys.js";
import { worded } from "./notice.js";
import { recall, remember } from "./storage.js";

const [mirror, invitation, speech, editor] = ["mirror", "reader-on", "speech", "editor"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
/** By the program's ids. @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {(request: {id: string, action: string}) => void} */
let act = () => {};
let programFocus = "";
let front = "";
// The focus is following the program's, and not the other way round.
let following = false;

export let on = recall("sessionStorage", "screen reader", false);

/** @param {typeof act} listener */
export const onAction = (listener) => (act = listener);

// In place of Qt's own, which shows hidden and dead controls, in no order.
export function offer() {
  const qts = document.getElementById("qt-shadow-container")?.shadowRoot?.querySelector(".qt-window-a11y-container");
  if (qts instanceof HTMLElement) qts.style.display = "none";
  Object.assign(invitation, { textContent: worded("screenReader"), hidden: on });
  if (on) document.getElementById("screen")?.setAttribute("aria-hidden", "true");
}

invitation.onclick = () => {
  remember("sessionStorage", "screen reader", (on = true));
  offer();
  act({ id: "", action: "" });
};

/** A new element each time, so that the same words are said again. @param {string} text */
export async function announce(text) {
  // Nothing is said before it is stored.
  if (!(await stored())) return;
  speech.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/** @param {Control} control */
function make({ id, role, focusable }) {
  const element = document.createElement("div");
  if (role) element.setAttribute("role", role);
  if (role === "heading") element.setAttribute("aria-level", "2");
  if (role === "dialog") element.setAttribute("aria-modal", "true");
  element.tabIndex = focusable ? 0 : -1;
  element.dataset.id = id;
  return element;
}

/** @param {HTMLElement} element @param {Control} control @param {Edges} around */
function update(element, { role, name, description, disabled, checked, range, box, parts }, around) {
  const states = {
    label: parts || role === "img" || role === "slider" || role === "textbox" ? name || undefined : undefined,
    description: description || undefined,
    disabled: disabled || undefined,
    [role === "button" ? "pressed" : "checked"]: checked,
    valuemin: range?.[0],
    valuenow: range?.[1],
    valuemax: range?.[2],
  };
  for (const [state, value] of Object.entries(states))
    if (value === undefined) element.removeAttribute(`aria-${state}`);
    else if (element.getAttribute(`aria-${state}`) !== String(value))
      element.setAttribute(`aria-${state}`, String(value));
  const [left, top, width, height] = [box[0] - around[0], box[1] - around[1], box[2] - box[0], box[3] - box[1]];
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

/** @param {HTMLElement} parent @param {Control[]} controls @param {Edges} around @param {typeof elements} shown */
function arrange(parent, controls, around, shown) {
  const wanted = controls.map((control) => {
    const key = `${control.id} ${control.role} ${control.focusable}`;
    const element = elements.get(key) ?? make(control);
    shown.set(key, element);
    update(element, control, around);
    if (control.parts) arrange(element, control.parts, control.box, shown);
    else if (element.textContent !== (control.text ?? control.name)) element.textContent = control.text ?? control.name;
    return element;
  });
  // Moving an element would take the focus from it.
  for (const child of [...parent.children]) if (!wanted.some((element) => element === child)) child.remove();
  wanted.forEach(
    (element, index) => parent.children[index] === element || parent.insertBefore(element, parent.children[index]),
  );
}

/** @param {string} json */
export function show(json) {
  /** @type {{controls: Control[], focus: string, front: string}} */
  const screen = JSON.parse(json);
  /** @type {typeof elements} */
  const shown = new Map();
  arrange(mirror, screen.controls, [0, 0, 0, 0], shown);
  elements = shown;
  const moved = screen.focus !== programFocus || screen.front !== front;
  const stays = mirror.contains(document.activeElement);
  const focused = [...shown.values()].find((element) => element.dataset.id === screen.focus);
  const target = (moved || !stays ? focused : null) ?? (stays ? null : mirror.querySelector("[role=heading], div"));
  [programFocus, front] = [screen.focus, screen.front];
  if (!editor.hidden || document.querySelector("dialog[open]") || !(target instanceof HTMLElement)) return;
  following = true;
  target.focus({ preventScroll: true });
  following = false;
}

/** @param {Event} event @param {string} action */
function pass({ target }, action) {
  if (target instanceof HTMLElement && target.dataset.id) act({ id: target.dataset.id, action });
}

mirror.addEventListener("click", (event) => pass(event, "press"));
mirror.addEventListener("focusin", (event) => following || pass(event, "focus"));
mirror.addEventListener("keydown", (event) => {
  const { key, code, shiftKey, ctrlKey, metaKey } = event;
  if (key === "Enter" || key === " ") pass(event, "press");
  else if (key === "Tab" || !keys.press({ key, code, shiftKey, ctrlKey, metaKey })) return;
  event.preventDefault();
});
