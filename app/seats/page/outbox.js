// The entries that the host has not answered yet. They outlive a lost line and a reload.

/** @import { Fields, Submission } from "./messages.js" */
import { recall, remember } from "./storage.js";

/** @typedef {{ submission: Submission, button: string, question: number }} Waiting */

const key = `outbox ${location.pathname}`;
let waiting = recall("sessionStorage", key, /** @type {Waiting[]} */ ([]));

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
  // randomUUID needs https.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
  const submission = { id, seen, entry };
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
