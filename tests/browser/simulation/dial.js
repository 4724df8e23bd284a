// Takes the place of the page's dial.js, as the broker's does, and gives the page's line and timers to the test.
let now = 0;
let timers = [];
let timerCount = 0;
window.setTimeout = (action, delay) => timers.push({ id: ++timerCount, at: now + delay, action }) && timerCount;
window.clearTimeout = (id) => (timers = timers.filter((timer) => timer.id !== id));

// Laying the page out would take most of the time. The other tests look at it.
document.documentElement.hidden = true;

let line = null;
const done = [];

export function dial(languages, hear, lose) {
  const own = (line = { hear, lose });
  done.push({ dials: true });
  return {
    send: (text) => done.push({ text, heard: own.heard }),
    trouble: () => "silent",
    close() {
      line = null;
      done.push({ closes: true });
    },
  };
}

const named = (name, within = document) => within.querySelector(`[data-name="${name}"]:not([inert] *)`);

const hands = {
  hear(texts) {
    for (const text of texts) {
      if (text === null) return line?.lose();
      if (line) Object.assign(line, { heard: true }).hear(text);
    }
  },
  // A timer that is set meanwhile waits for the next time.
  pass(milliseconds) {
    now += milliseconds;
    for (const timer of timers.filter((each) => each.at <= now)) {
      if (!timers.includes(timer)) continue;
      clearTimeout(timer.id);
      timer.action();
    }
  },
  tap: (name) => (named(name) ?? document.getElementById(name)).click(),
  tapCard: ([id, name]) => named(name, named(`fate-${id}`))?.click(),
  type(text) {
    for (const input of document.querySelectorAll("input:not([inert] *)")) {
      input.value = text;
      input.dispatchEvent(new Event("input"));
    }
  },
  look() {},
};

window.simulate = (hand, argument) => {
  hands[hand](argument);
  const live = [...document.querySelectorAll("button[data-name]:enabled:not([inert] *, body [hidden] *, #fates *)")];
  const cards = [...document.querySelectorAll("#fates:not([hidden]) .fate")].map((card) => ({
    id: card.dataset.name.replace("fate-", ""),
    state: card.classList[card.classList.length - 1],
    entry: card.querySelector("[data-name=fate-entry]")?.textContent ?? "",
    text: card.textContent,
  }));
  return {
    done: done.splice(0),
    buttons: live.map((button) => button.dataset.name),
    cards,
    fields: Boolean(document.querySelector("input")),
    sheet: !document.getElementById("scrim").hidden,
    online: document.body.dataset.state === "online",
  };
};
