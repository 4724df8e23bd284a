// The entries that the host has not answered yet. They outlive a lost line and a reload.

/** @import { Fields, Submission } from "./messages.js" */
import { recall, remember, seatLink } from "./storage.js";

/** @typedef {{ submission: Submission, button: string, question: number }} Waiting */

const key = `outbox ${seatLink}`;
let waiting = recall("sessionStorage", key, /** @type {Waiting[]} */ ([]));
// The host queries an entry that another device has just made too.
const device = recall("localStorage", "device", random(1));
remember("localStorage", "device", device);

/**
 * randomUUID needs https.
 * @param {number} words
 * @returns {string}
 */
function random(words) {
  return Array.from(crypto.getRandomValues(new Uint32Array(words)), (part) => part.toString(36)).join("-");
}

/** @returns {readonly Waiting[]} */
export function unanswered() {
  return waiting;
}

/**
 * @param {Fields} entry
 * @param {number} seen
 * @param {string} button
 * @param {number} question
 * @returns {Submission}
 */
export function post(entry, seen, button, question) {
  const submission = { id: `${device}.${random(3)}`, seen, entry };
  waiting.push({ submission, button, question });
  remember("sessionStorage", key, waiting);
  return submission;
}

/**
 * @param {string} id
 * @returns {Waiting | undefined}
 */
export function settle(id) {
  const settled = waiting.find((each) => each.submission.id === id);
  waiting = waiting.filter((each) => each !== settled);
  remember("sessionStorage", key, waiting);
  return settled;
}
