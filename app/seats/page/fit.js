// Type sizes differ from one device to the next, and nobody scrolls a projector.

/**
 * Lowers `--scale` on `scaled` until `box` holds all that is in it, or the text would get too small.
 * @param {HTMLElement} scaled
 * @param {Element} box
 */
export function shrinkToFit(scaled, box) {
  for (let percent = 100; percent >= 55; percent -= 5) {
    scaled.style.setProperty("--scale", String(percent / 100));
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}
