// Draws what the host sends. An element lives on from one view to the next, so that somebody else's entry
// never takes a button from under a finger, or a half-typed word from its field.

/** @import { Frame, Part } from "./messages.js" */
import { makeClock } from "./clock.js";
import { showCollage } from "./collage.js";
import { draw, make, pictureAddress, write } from "./dom.js";
import { makeField, showField } from "./field.js";
import { makeKeypad, showKeypad } from "./keypad.js";

/** @type {WeakMap<Element, Part>} */
const drawn = new WeakMap();
const licences = new URL("../../assets/licences.txt", import.meta.url).href;

/**
 * @param {Part} part
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
function create(part, frame) {
  const current = () => drawn.get(element) ?? part;
  /** @type {HTMLElement} */
  let element = make("div");
  if (part.is === "button") {
    element = make("button");
    element.onclick = () => frame.tap(current(), element);
  } else if (part.is === "field") element = makeField(part, frame, () => update(element, current(), frame));
  else if (part.is === "keypad") element = makeKeypad(current, frame);
  else if (part.is === "clock") element = makeClock(current);
  else if (part.is === "table") element = make("table");
  else if (part.is === "picture") element = make("img");
  else if (part.is === "link") element = Object.assign(make("a"), { href: licences, target: "_blank" });
  return element;
}

/**
 * @param {HTMLButtonElement} button
 * @param {Part} part
 * @param {Frame} frame
 */
function showButton(button, part, frame) {
  const icon = part.chosen ? "drawings/check" : part.drawing;
  /** @type {Part[]} */
  const lines = [{ is: "words", text: part.text }];
  if (part.caption) lines.push({ is: "words", style: "caption", text: part.caption });
  show(button, part.parts ?? [icon ? { is: "drawing", drawing: icon } : {}, { is: "box", parts: lines }], frame);
  // Those who speak to their phone call a button by the words that it shows.
  if (part.parts) button.setAttribute(button.textContent?.trim() ? "aria-description" : "aria-label", part.text ?? "");
  if (part.chosen !== undefined) button.setAttribute("aria-pressed", String(part.chosen));
  button.setAttribute("aria-busy", String(frame.isWaiting(part)));
  button.toggleAttribute("data-repeats", Boolean(part.sets ?? part.adds));
  button.disabled = !frame.isLive(part);
}

/**
 * @param {HTMLElement} table
 * @param {Part} part
 */
function showTable(table, { rows = [], figures = [] }) {
  table.replaceChildren(
    ...rows.map((cells, row) =>
      make(
        "tr",
        "",
        ...cells.map((cell, column) => make(row || !cell ? "td" : "th", figures[column] ? "right" : "", cell)),
      ),
    ),
  );
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {Frame} frame
 */
function update(element, part, frame) {
  const before = drawn.get(element) ?? {};
  drawn.set(element, part);
  element.className = `${part.is} ${part.style ?? ""}`;
  if (part.name) element.dataset.name = part.name;
  if (part.colour) element.style.setProperty("--colour", part.colour);
  if (element instanceof HTMLButtonElement) showButton(element, part, frame);
  else if (part.is === "box") show(element, part.parts ?? [], frame);
  else if (part.is === "words" || part.is === "link") write(element, part.text ?? "");
  else if (part.is === "drawing") draw(element, part.drawing ?? "");
  else if (part.is === "collage") showCollage(element, part, before);
  else if (part.is === "keypad") showKeypad(element, part, frame);
  else if (part.is === "field") {
    show(element.children[1], part.parts ?? [], frame);
    showField(element, part);
  } else if (part.is === "table" && part !== before) showTable(element, part);
  else if (element instanceof HTMLImageElement && part.svg !== before.svg) {
    element.src = pictureAddress(part.svg ?? []);
    element.style.aspectRatio = `${part.width} / ${part.height}`;
    element.alt = part.text ?? "";
  }
}

/**
 * @param {Element} parent
 * @param {Part[]} parts
 * @param {Frame} frame
 */
export function show(parent, parts, frame) {
  const spare = [...parent.children];
  const wanted = parts.filter((part) => part.is);
  const elements = wanted.map((part) => {
    const index = spare.findIndex((each) => drawn.get(each)?.is === part.is && drawn.get(each)?.name === part.name);
    const [kept] = index < 0 ? [] : spare.splice(index, 1);
    return kept instanceof HTMLElement ? kept : create(part, frame);
  });
  for (const element of spare) element.remove();
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    update(element, wanted[index], frame);
  });
}
