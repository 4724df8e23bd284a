// Each entry stays here until the host has stored it, or its user has dealt with the answer. It outlives a lost
// line, a reload and a closed tab.

/** @import { Message, Submission, Tap } from "./messages.js" */
import { recall, remember, seatLink } from "./storage.js";

const key = `outbox ${seatLink}`;
/** All that there is, once the browser has refused to keep them. @type {Tap[] | null} */
let unkept = null;
// The host queries an entry that another device has made too.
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

/**
 * Oldest first. They are read afresh, since this seat may be open in another tab too.
 * @returns {Tap[]}
 */
export function taps() {
  return unkept ?? recall("localStorage", key, []);
}

/** @param {Tap[]} all */
function keep(all) {
  unkept = remember("localStorage", key, all) ? null : all;
}

/**
 * @param {string} id
 * @param {(tap: Tap) => Tap[]} change
 */
function replace(id, change) {
  keep(taps().flatMap((tap) => (tap.submission.id === id ? change(tap) : [tap])));
}

/** Those that the host still owes an answer, which each new line sends again. */
export function unanswered() {
  return taps().filter(({ fate }) => fate === "sent" || fate === "asked");
}

/**
 * @param {Omit<Submission, "id">} made
 * @param {string} button
 * @param {string} named What the page can say of it, until the host has put it into words.
 * @returns {Submission}
 */
export function post(made, button, named) {
  const submission = { id: `${device}.${random(3)}`, ...made };
  // Correcting an entry afresh deals with the correction of it that was refused.
  const target = made.entry.entry;
  const others = taps().filter((tap) => !(target && tap.fate === "refused" && tap.submission.entry.entry === target));
  keep([...others, { submission, button, named, fate: "sent" }]);
  return submission;
}

/** @param {Message} answer */
export function settle({ answers = "", fate, named, refused, retry, opens }) {
  replace(answers, ({ submission, button, named: before }) =>
    fate ? [{ submission, button, fate, named: named ?? before, refused, retry, opens }] : [],
  );
}

/**
 * It keeps its id, so it still counts at most once.
 * @param {Tap} tap
 * @returns {Submission}
 */
export function postAgain({ submission: refused, retry, button, named }) {
  const submission = { ...refused, ...retry, attempt: (refused.attempt ?? 0) + 1 };
  replace(submission.id, () => [{ submission, button, named, fate: "sent" }]);
  return submission;
}

/** @param {Tap} tap */
export function dismiss({ submission }) {
  replace(submission.id, () => []);
}
