// Text only ever goes into the page as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} style
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, style = "", ...children) {
  const element = document.createElement(tag);
  element.className = style;
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no ${id}`);
  return element;
}

/**
 * Leaves the same text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} name
 */
export function drawingAddress(name) {
  return new URL(`../../assets/${name}.svg`, import.meta.url).href;
}

/**
 * As an image, a picture can run nothing.
 * @param {string[]} svg Its text, in pieces.
 */
export function pictureAddress(svg) {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg.join(""))}`;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
export function draw(element, name) {
  element.style.setProperty("--drawing", `url("${drawingAddress(name)}")`);
  element.setAttribute("aria-hidden", "true");
}
