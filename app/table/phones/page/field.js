// A line of text. One that has a button of its own keeps what is typed through a reload, until it is sent.

/** @import { Frame, Part } from "./messages.js" */
import { make, write } from "./dom.js";
import { recall, remember, seatLink } from "./storage.js";

/** @param {Part} part */
const draftKey = (part) => `draft ${seatLink} ${part.name}`;

/**
 * @param {Part} part
 * @param {Frame} frame
 * @param {() => void} changed
 * @returns {HTMLElement}
 */
export function makeField(part, frame, changed) {
  const input = make("input");
  const element = make("div", "", make("label", "grow", make("span"), input), make("div"));
  Object.assign(input, { name: part.key, maxLength: part.most, autocomplete: "off", autocapitalize: "none" });
  input.defaultValue = part.value ?? "";
  const key = part.key ?? "";
  input.value = recall("sessionStorage", draftKey(part), String(frame.asked[key] ?? input.defaultValue));
  input.oninput = () => {
    if (part.parts?.length) remember("sessionStorage", draftKey(part), input.value);
    else frame.set({ [key]: input.value });
    changed();
  };
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) element.querySelector("button")?.click();
  };
  return element;
}

/**
 * After its button was drawn, which it leaves live only for something new.
 * @param {HTMLElement} element
 * @param {Part} part
 */
export function showField(element, part) {
  const [caption, input] = element.children[0].children;
  if (!(input instanceof HTMLInputElement)) return;
  write(caption, part.text ?? "");
  if (input.defaultValue !== (part.value ?? "")) {
    input.value = input.defaultValue = part.value ?? "";
    remember("sessionStorage", draftKey(part), null);
  }
  const button = element.querySelector("button");
  if (!button) return;
  button.disabled ||= ["", input.defaultValue].includes(input.value.trim());
  element.classList.toggle("lit", !button.disabled);
}
