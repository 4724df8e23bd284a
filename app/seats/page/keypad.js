// Amounts are typed on the page's own keys.

/** @import { Frame, Part } from "./messages.js" */
import { draw, make, write } from "./dom.js";

/**
 * A number alone would lose the end of "12." and "12.50".
 * @param {string} key
 * @param {Frame} frame
 * @returns {string}
 */
function digitsOf(key, frame) {
  const digits = String(frame.asked[`digits of ${key}`]);
  return Number(digits) === frame.asked[key] ? digits : String(frame.asked[key] ?? "");
}

/**
 * @param {() => Part} current
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
export function makeKeypad(current, frame) {
  const eraser = make("span", "drawing");
  draw(eraser, "drawings/erase");
  const keys = [..."1234567890.", "Backspace"].map((key) => {
    const button = make("button", "", key === "Backspace" ? eraser : key);
    button.dataset.key = key;
    button.dataset.repeats = "";
    button.onclick = () => {
      const { key: name = "", most = 0, decimals = false } = current();
      const typed = digitsOf(name, frame);
      const next = key === "Backspace" ? typed.slice(0, -1) : (typed || (key === "." ? "0" : "")) + key;
      if (Number(next) <= most && (decimals ? /^\d*(\.\d{0,2})?$/ : /^\d*$/).test(next))
        frame.set({ [name]: next === "" ? undefined : Number(next), [`digits of ${name}`]: next });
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
  const [whole, ...decimals] = digitsOf(part.key ?? "", frame).split(".");
  const shown = [Number(whole).toLocaleString(document.documentElement.lang), ...decimals].join(frame.phrases.point);
  write(element.children[0], whole ? shown : frame.phrases.amount);
  element.children[0].classList.toggle("empty", !whole);
  const point = /** @type {HTMLElement} */ (element.querySelector('[data-key="."]'));
  write(point, frame.phrases.point);
  point.hidden = !part.decimals;
  element.classList.toggle("decimal", Boolean(part.decimals));
  element.lastElementChild?.setAttribute("aria-label", frame.phrases.erase);
}

addEventListener("keydown", (event) => {
  const key = document.querySelector(`[data-key="${CSS.escape(event.key.replace(",", "."))}"]`);
  if (key instanceof HTMLElement && !(event.target instanceof HTMLInputElement)) key.click();
});
