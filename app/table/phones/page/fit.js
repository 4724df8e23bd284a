// Type sizes differ from one device to the next, and nobody scrolls a projector.

/**
 * Lowers `--scale` on `scaled` until `box` holds all that is in it, or the text would get too small.
 * @param {HTMLElement} scaled
 * @param {Element} box
 */
export function shrinkToFit(scaled, box) {
  for (let percent = 100; percent >= 55; percent -= 5) {
    scaled.style.setProperty("--scale", String(percent / 100));
    fitWords(box);
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

const leastPixels = 11;

/**
 * Nothing is cut short. Words that are too wide shrink a little, then a line wraps, and only then does a word break.
 * @param {Element} root
 */
export function fitWords(root) {
  let tight = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".words")]);
  for (const words of tight) words.style.fontSize = words.style.whiteSpace = words.style.overflowWrap = "";
  /** @type {((size: number, share: number) => Partial<CSSStyleDeclaration>)[]} */
  const remedies = [
    (size, share) =>
      share >= 0.75 && size * share >= leastPixels ? { fontSize: `${size * share}px` } : { whiteSpace: "pre-line" },
    (size, share) => ({
      fontSize: `${Math.max(Math.min(size, leastPixels), size * Math.max(share, 0.5))}px`,
      whiteSpace: "pre-line",
    }),
    () => ({ overflowWrap: "anywhere" }),
  ];
  for (const remedy of remedies) {
    // All are measured before any changes, so that the page is laid out once.
    tight = tight.filter((words) => words.scrollWidth > words.clientWidth);
    const styles = tight.map((words) =>
      remedy(parseFloat(getComputedStyle(words).fontSize), (words.clientWidth - 1) / words.scrollWidth),
    );
    tight.forEach((words, index) => Object.assign(words.style, styles[index]));
  }
}
