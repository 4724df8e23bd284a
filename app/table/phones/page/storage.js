// What the browser remembers. Where it refuses to, the page works on without.

// Tells this seat from the others that the browser has opened.
export const seatLink = location.pathname + location.hash;

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * @template T
 * @param {Place} place
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(place, key, fallback) {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will.
 */
export function remember(place, key, value) {
  try {
    window[place].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
