// One seat. It knows no game: it shows the host's view, and sends back the entry of the button that is tapped.

/** @import { Frame, Fields, Message, Part, View } from "./messages.js" */
import { setClocks, showClocks } from "./clock.js";
import { byId, draw, make, write } from "./dom.js";
import { showFates } from "./fates.js";
import { fitWords, shrinkToFit } from "./fit.js";
import { Line } from "./line.js";
import { post, settle, taps, unanswered } from "./outbox.js";
import { show } from "./parts.js";
import { recall, remember } from "./storage.js";
import { showSeats } from "./switcher.js";
import "./tap_guard.js";
import { noteTrouble, sharingStopped, troubleText } from "./trouble.js";

/** @type {View | null} */
let view = null;
let seen = 0;
// The time of play, as last heard and when the open sheet was opened.
let played = 0;
let begun = 0;
let table = "";
let online = false;
let offlineTimer = 0;
// Numbers what the page asks to see, and notes which of them last opened or closed a sheet.
let question = 0;
let openedAt = 0;
let answered = 0;
/** The names of a sheet's buttons that were tapped before the host had heard all that was typed. @type {string[]} */
let early = [];
/** The `openedAt` of each entry that this page has sent, by id. @type {Map<string, number>} */
const sentFrom = new Map();

// The host takes the first of them that it speaks.
const line = new Line(recall("localStorage", "language", navigator.languages.join()), hear, lose);

/** @type {Frame} */
const frame = {
  // The last ones, for the entries that are left if the host is never reached again.
  phrases: recall("localStorage", "phrases", {}),
  asked: {},
  set: (fields) => ask({ ...frame.asked, ...fields }),
  isWaiting: (part) => taps().some((tap) => tap.fate === "sent" && tap.button === part.name),
  isLive: (part) =>
    online &&
    !frame.isWaiting(part) &&
    Boolean(part.entry ?? part.opens ?? part.sets ?? part.adds) &&
    !lacksAmount(part),
  tap(part, element) {
    const behind = answered < question && byId("sheet").contains(element);
    if (behind && part.waits) early.push(part.name ?? "");
    else if (part.sets) frame.set(part.sets);
    else if (part.adds) {
      const { key, by, most } = part.adds;
      frame.set({ [key]: Math.max(0, Math.min(most, Number(frame.asked[key] ?? 0) + by)) });
    } else if (behind) early = [...early.filter((name) => name !== part.name), part.name ?? ""];
    else if (part.opens) open(part.opens);
    else if (part.entry) {
      const entry = filledIn(part.entry, part.takes ?? []);
      const made = { table, seen, begun: frame.asked.sheet ? begun : played, entry };
      const submission = post(made, part.name ?? "", describe(part, element));
      sentFrom.set(submission.id, openedAt);
      line.send(submission);
      element.closest(".field")?.querySelector("input")?.blur();
      render();
    }
  },
};

/**
 * @param {string} path
 * @returns {unknown}
 */
function typed(path) {
  const key = path.slice(path.lastIndexOf(".") + 1);
  const input = document.querySelector(`input[name="${key}"]`);
  return input instanceof HTMLInputElement ? input.value : frame.asked[key];
}

/**
 * What was on the screen where it was tapped.
 * @param {Part} part
 * @param {HTMLElement} element
 * @returns {string}
 */
function describe({ text, caption, takes = [] }, element) {
  const about = frame.asked.sheet ? view?.sheetTitle : element.closest(".card")?.querySelector(".strong")?.textContent;
  return [text?.includes(about ?? "") ? "" : about, text, caption, ...takes.map(typed)].filter(Boolean).join(" · ");
}

/**
 * @param {Part} part
 * @returns {boolean}
 */
function lacksAmount({ takes = [], entry = {} }) {
  return takes.some((path) => typeof entry[path] === "number" && frame.asked[path] === undefined);
}

/**
 * @param {Fields} entry
 * @param {string[]} paths
 * @returns {Fields}
 */
function filledIn(entry, paths) {
  const whole = JSON.parse(JSON.stringify(entry));
  for (const path of paths) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((inner, key) => inner[key], whole)[keys[keys.length - 1]] = typed(path);
  }
  return whole;
}

/** @param {Fields} asked */
function ask(asked) {
  frame.asked = asked;
  early = [];
  ++question;
  sendQuestion();
  render();
}

// On a display that is nearer to a square, the host draws taller boards.
const isTall = () => Boolean(view?.display) && innerWidth < 1.5 * innerHeight;
let toldTall = false;

function sendQuestion() {
  toldTall = isTall();
  line.send({ ask: toldTall ? { ...frame.asked, tall: true } : frame.asked, question });
}

/**
 * A sheet has its own step in the browser's history, so that Back closes it.
 * @param {Fields} asked
 */
function open(asked) {
  if (asked.sheet && !history.state) history.pushState("sheet", "");
  if (!frame.asked.sheet) begun = played;
  if (view) view = { ...view, sheet: {} };
  openedAt = question + 1;
  ask(asked);
}

function render() {
  const state = online ? "online" : document.body.dataset.state === "closed" ? "unseated" : "offline";
  showFates({ phrases: frame.phrases, state, send: (submission) => line.send(submission), open, render });
  if (!view) return;
  if (online && toldTall !== isTall()) sendQuestion();
  const sheetWasOpen = !byId("scrim").hidden;
  const sheetIsOpen = Boolean(view.sheet.is);
  const licences = view.display ? {} : /** @type {Part} */ ({ is: "link", text: frame.phrases.licences });
  for (const [id, parts] of Object.entries({
    head: [view.head],
    body: [view.body, licences],
    foot: [view.foot],
    "sheet-body": [view.sheet],
  }))
    show(byId(id), parts, frame);
  write(byId("sheet-title"), view.sheetTitle);
  byId("scrim").hidden = !sheetIsOpen;
  for (const id of ["head", "body", "fates", "foot"]) byId(id).inert = sheetIsOpen;
  // Offline, another seat's page could not be fetched, and nothing would be left to try again.
  byId("seats").inert = sheetIsOpen || !online;
  if (sheetIsOpen && !sheetWasOpen) byId("sheet").focus();
  const notice = taps().some((tap) => tap.fate === "sent") ? frame.phrases.waiting : frame.phrases.offline;
  write(byId("offline"), `${sharingStopped() ? "" : notice} ${troubleText()}`.trim());
  document.body.dataset.state = online ? "online" : "offline";
  showClocks();
  if (view.display) shrinkToFit(document.documentElement, byId("body"));
  fitWords(document.body);
  const heading = byId("head").querySelector(".grow");
  if (heading) shrinkToFit(byId("head"), heading);
}

/** @param {Message} message */
function greet({ language = "", nextLanguage = { code: "", name: "" }, phrases = {}, table: tableId = "" }) {
  frame.phrases = phrases;
  remember("localStorage", "phrases", phrases);
  // After "Play again", the same link leads to the next game.
  if (table && table !== tableId) closeSheet();
  table = tableId;
  document.documentElement.lang = language;
  const other = byId("language");
  other.hidden = false;
  other.lang = nextLanguage.code;
  other.textContent = other.lang.toUpperCase();
  other.setAttribute("aria-label", `${other.textContent}, ${nextLanguage.name}`);
  byId("close").setAttribute("aria-label", phrases.close);
  byId("seats").setAttribute("aria-label", phrases.seats);
  if (question > 0 || toldTall) sendQuestion();
  for (const { submission } of unanswered()) line.send(submission);
}

/**
 * @param {View} next
 * @param {Message} message
 */
function see(next, message) {
  answered = message.question ?? 0;
  const answersUs = answered >= openedAt;
  // A view made before the host heard our question says nothing about our sheet.
  view = answersUs ? next : { ...next, sheet: view?.sheet ?? {}, sheetTitle: view?.sheetTitle ?? "" };
  if (answersUs || !view.sheet.is) seen = message.seen ?? 0;
  online = true;
  clearTimeout(offlineTimer);
  byId("offline").hidden = byId("farewell").hidden = true;
  write(byId("title"), (document.title = `${next.name} · Croupier`));
  document.documentElement.classList.toggle("display", next.display);
  if (!next.display) showSeats(table, next.tab ?? next.name);
  if (answersUs && frame.asked.sheet && !next.sheet.is) open({});
  render();
  if (early.length > 0 && answered === question) {
    const [name, ...later] = early.splice(0);
    const button = byId("sheet").querySelector(`[data-name="${CSS.escape(name)}"]`);
    if (button instanceof HTMLElement) button.click();
    // Those that follow a tap which asked for something wait for its answer in their turn.
    if (answered < question) early = later;
  }
}

/** @param {Message} answer */
function conclude(answer) {
  settle(answer);
  const { answers: id = "", opens } = answer;
  // A sheet that was opened since is left alone. Its own has done its work, unless the host can be asked from it.
  if (sentFrom.get(id) === openedAt) {
    if (opens && !frame.asked.sheet) open(opens);
    else if (!opens) closeSheet();
  }
  sentFrom.delete(id);
  render();
}

/** @param {Message} message */
function leave({ closed = "", displaced = false }) {
  view = null;
  online = false;
  for (const id of ["head", "body", "foot", "sheet-body"]) byId(id).replaceChildren();
  for (const id of ["scrim", "offline", "language"]) byId(id).hidden = true;
  write(byId("farewell-text"), closed);
  write(byId("rejoin"), frame.phrases.rejoin ?? "");
  byId("farewell").hidden = byId("seats").inert = byId("fates").inert = false;
  byId("rejoin").hidden = !displaced;
  byId("unreached").hidden = true;
  write(byId("title"), (document.title = "Croupier"));
  document.body.dataset.state = "closed";
  if (!displaced) showSeats(table, null);
  render();
}

/** @param {Message} message */
function hear(message) {
  if (message.trouble || message.phrases || message.closed) noteTrouble(message.trouble ?? "");
  if (message.phrases) greet(message);
  played = message.played ?? played;
  if (message.clock !== undefined) setClocks(message, frame.phrases);
  if (message.view) see(message.view, message);
  if (message.answers) conclude(message);
  if (message.closed) leave(message);
}

/** @param {import("./messages.js").Trouble | null} trouble */
function lose(trouble) {
  if (trouble) noteTrouble(trouble).then(render);
  // The buttons go dead at once; the notice waits, since most lines come straight back.
  if (online) offlineTimer = setTimeout(() => (byId("offline").hidden = !view), 400);
  online = false;
  early = [];
  if (!document.body.dataset.state) byId("unreached").hidden = false;
  render();
}

const cross = make("span", "drawing");
draw(cross, "drawings/close");
byId("close").append(cross);
const closeSheet = () => frame.asked.sheet && open({});
byId("close").onclick = closeSheet;
byId("scrim").onclick = (event) => event.target === event.currentTarget && closeSheet();
addEventListener("resize", render);
addEventListener("storage", render);
addEventListener("popstate", closeSheet);
addEventListener("keydown", (event) => event.key === "Escape" && closeSheet());
byId("rejoin").onclick = () => line.reopen();
byId("language").onclick = () => {
  line.language = byId("language").lang;
  remember("localStorage", "language", line.language);
  line.reopen();
};
document.body.dataset.loaded = "yes";
line.reopen();
