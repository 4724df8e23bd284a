// Amounts are typed on the page's own keys.

/** @import { Frame, Part } from "./messages.js" */
import { draw, make, write } from "./dom.js";

/**
 * The page fills in whose number is typed, so that no digit goes astray while the host is still to answer.
 * @param {Part} part
 * @param {Frame} frame
 * @returns {string}
 */
function keyOf({ key = "" }, frame) {
  return key.replace("{typing}", String(frame.asked.typing ?? 0));
}

/** @param {string} digits @returns {number | undefined} */
const valueOf = (digits) => (/\d/.test(digits) ? Number(digits) : undefined);

/** @param {string} typed @param {string} key @returns {string} */
function pressed(typed, key) {
  if (key === "-") return typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  if (key === "Backspace") return typed.slice(0, -1);
  return typed + (key === "." && !/\d/.test(typed) ? "0." : key);
}

/**
 * A number alone would lose the end of "12." and "12.50", or a sign that nothing follows yet.
 * @param {string} key
 * @param {Frame} frame
 * @returns {string}
 */
function digitsOf(key, frame) {
  const digits = String(frame.asked[`digits of ${key}`] ?? "");
  return valueOf(digits) === frame.asked[key] ? digits : String(frame.asked[key] ?? "");
}

/**
 * @param {() => Part} current
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
export function makeKeypad(current, frame) {
  const eraser = make("span", "drawing");
  draw(eraser, "drawings/erase");
  const keys = [..."-1234567890.", "Backspace"].map((key) => {
    const button = make("button", "", key === "Backspace" ? eraser : key.replace("-", "±"));
    button.dataset.key = key;
    button.dataset.repeats = "";
    button.onclick = () => {
      const { most = 0, decimals = false, signed = false } = current();
      const name = keyOf(current(), frame);
      const next = pressed(digitsOf(name, frame), key);
      const size = signed ? next.replace("-", "") : next;
      if (Number(size) <= most && (decimals ? /^\d*(\.\d{0,2})?$/ : /^\d*$/).test(size))
        frame.set({ [name]: valueOf(next), [`digits of ${name}`]: next });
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
  const digits = digitsOf(keyOf(part, frame), frame);
  const sign = digits.startsWith("-") ? "−" : "";
  const [whole, ...decimals] = digits.replace("-", "").split(".");
  const shown = [Number(whole).toLocaleString(document.documentElement.lang), ...decimals].join(frame.phrases.point);
  write(element.children[0], whole ? sign + shown : sign || frame.phrases.amount);
  element.children[0].classList.toggle("empty", !digits);
  element.children[1].toggleAttribute("hidden", !part.signed);
  element.classList.toggle("signed", Boolean(part.signed));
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
