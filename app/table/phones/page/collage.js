// Drawings laid over a picture, in the picture's own units.

/** @import { Part } from "./messages.js" */
import { drawingAddress, pictureAddress } from "./dom.js";

const namespace = "http://www.w3.org/2000/svg";
const millisecondsToAStep = 140;

/** @param {Part} part */
function cutout({ drawing, svg = [], places = [] }) {
  const image = document.createElementNS(namespace, "image");
  const [x, y, side] = places[places.length - 1];
  const href = drawing ? drawingAddress(drawing) : pictureAddress(svg);
  for (const [key, value] of Object.entries({ x, y, width: side, height: side, href }))
    image.setAttribute(key, String(value));
  if (places.length > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches)
    image.animate(
      places.map((place) => ({ transform: `translate(${place[0] - x}px, ${place[1] - y}px)` })),
      Math.min(places.length - 1, 10) * millisecondsToAStep,
    );
  return image;
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {Part} before
 */
export function showCollage(element, part, before) {
  if (JSON.stringify(part) === JSON.stringify(before)) return;
  const sheet = document.createElementNS(namespace, "svg");
  sheet.setAttribute("viewBox", `0 0 ${part.width} ${part.height}`);
  sheet.setAttribute("aria-hidden", "true");
  sheet.append(...(part.parts ?? []).map(cutout));
  element.replaceChildren(sheet);
}
