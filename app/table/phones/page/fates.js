// A card for each entry that is not in the log: why not, and what to do about it.

/** @import { Fields, Frame, Part, Submission, Tap } from "./messages.js" */
import { byId } from "./dom.js";
import { dismiss, postAgain, taps } from "./outbox.js";
import { show } from "./parts.js";

/**
 * @typedef {object} Seat
 * @property {Record<string, string>} phrases
 * @property {"online" | "offline" | "unseated"} state
 * @property {(submission: Submission) => void} send
 * @property {(sheet: Fields) => void} open
 * @property {() => void} render
 */

/** @type {(name: string, style: string, text?: string) => Part} */
const words = (name, style, text) => (text ? { is: "words", name, style, text } : {});
/** @type {(name: string, style: string, text: string) => Part} */
const button = (name, style, text) => ({ is: "button", name, style, text });

/**
 * @param {Tap} tap
 * @param {Seat} seat
 * @returns {Part[]}
 */
function buttonsOf({ fate, retry, opens }, { phrases, state }) {
  if (fate === "echo") return [button("dismiss", "brass", phrases.same), button("again", "", phrases.another)];
  if (fate === "accepted") return [button("dismiss", "", phrases.close)];
  // An answer may still come, unless the seat is gone.
  if (fate !== "refused" && state !== "unseated") return [];
  const onward = opens ? button("open", "brass", phrases.open) : retry ? button("again", "brass", phrases.again) : {};
  return [button("dismiss", "", phrases.dismiss), onward];
}

/**
 * @param {Tap} tap
 * @param {Seat} seat
 * @returns {Part}
 */
function cardOf(tap, seat) {
  const { phrases } = seat;
  const buttons = buttonsOf(tap, seat);
  const unanswerable = tap.fate === "asked" && seat.state === "unseated";
  return {
    is: "box",
    name: `fate-${tap.submission.id}`,
    style: `card rows fate ${tap.fate}`,
    parts: [
      words("fate", "overline", phrases[tap.refused ? "refused" : unanswerable ? "sent" : tap.fate]),
      words("fate-entry", "strong", tap.named),
      words("fate-question", "soft", tap.fate === "echo" ? phrases.alike : ""),
      words("fate-reason", "", tap.refused),
      buttons.length > 0 ? { is: "box", style: "even", parts: buttons } : {},
    ],
  };
}

/** @param {Seat} seat */
export function showFates(seat) {
  /** @type {Frame} */
  const frame = {
    phrases: seat.phrases,
    asked: {},
    set() {},
    isWaiting: () => false,
    isLive: (part) => part.name === "dismiss" || seat.state === "online",
    tap(part, element) {
      const name = element.closest(".fate")?.getAttribute("data-name");
      const tap = taps().find(({ submission }) => name === `fate-${submission.id}`);
      if (tap?.opens && part.name === "open") seat.open(tap.opens);
      else if (tap?.retry && part.name === "again") seat.send(postAgain(tap));
      else if (tap && part.name === "dismiss") dismiss(tap);
      seat.render();
    },
  };
  // Most entries are answered at once, and their button shows that they are on their way.
  const shown = taps().filter((tap) => tap.fate !== "sent" || tap.submission.attempt || seat.state !== "online");
  // The latest first, and those that need nothing last.
  shown.reverse().sort((one, other) => Number(Boolean(other.refused)) - Number(Boolean(one.refused)));
  const list = byId("fates");
  const first = list.firstElementChild;
  show(
    list,
    shown.map((tap) => cardOf(tap, seat)),
    frame,
  );
  list.hidden = shown.length === 0;
  if (list.firstElementChild !== first) list.scrollTop = 0;
}
