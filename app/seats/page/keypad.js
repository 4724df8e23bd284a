// Amounts are whole numbers, typed on the page's own keys.

/** @import { Frame, Part } from "./messages.js" */
import { draw, make, write } from "./dom.js";

/**
 * @param {() => Part} current
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
export function makeKeypad(current, frame) {
  const eraser = make("span", "drawing");
  draw(eraser, "drawings/erase");
  const keys = [..."1234567890", "Backspace"].map((key) => {
    const button = make("button", "", key === "Backspace" ? eraser : key);
    button.dataset.key = key;
    button.dataset.repeats = "";
    button.onclick = () => {
      const { key: name = "", most = 0 } = current();
      const typed = String(frame.asked[name] ?? "");
      const next = key === "Backspace" ? typed.slice(0, -1) : typed + key;
      if (Number(next) <= most) frame.set({ [name]: next === "" ? undefined : Number(next) });
    };
    return button;
  });
  return make("div", "", make("output", "figure"), ...keys);
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {Frame} frame
 */
export function showKeypad(element, part, frame) {
  const amount = frame.asked[part.key ?? ""];
  const typed = typeof amount === "number";
  write(element.children[0], typed ? amount.toLocaleString(document.documentElement.lang) : frame.phrases.amount);
  element.children[0].classList.toggle("empty", !typed);
  element.lastElementChild?.setAttribute("aria-label", frame.phrases.erase);
}

addEventListener("keydown", (event) => {
  const key = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (key instanceof HTMLElement && !(event.target instanceof HTMLInputElement)) key.click();
});
