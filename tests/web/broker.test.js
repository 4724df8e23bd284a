// The web app shares a table through a broker, which it need not trust, and which may die.
import assert from "node:assert/strict";
import { test } from "node:test";
import mqtt from "mqtt";
import { cities } from "../browser/games.js";
import { Phone, eventually } from "../browser/phone.js";
import { room } from "../browser/room.js";
import { WebHost } from "./web_host.js";

const cash = async (host) => (await host.result()).players.map((each) => each.cash);

// All that the broker's owner sees.
async function listenIn(t, broker) {
  const owner = await mqtt.connectAsync(broker.url, { reconnectPeriod: 0 });
  t.after(() => owner.end(true));
  const letters = [];
  owner.on("message", (topic, bytes) => letters.push({ topic, bytes }));
  await owner.subscribeAsync("#");
  return { owner, letters };
}

// Equaland has Ana (500) and Chloé (100); Egoland has Bo (100) and Dédé (500).
test("three bankers and a display play through the broker's death, and the host's", async (t) => {
  const web = await WebHost.start(t);
  const { tablet, broker } = web;
  const { host, sit } = await room(t, cities(4), (lines) => web.serving(lines));
  const phones = [];
  for (const seat of ["banker_a", "banker_b", "banker_game", "display"]) phones.push(await sit(seat));
  const [a, b, bank, display] = phones;
  const all = (state) => Promise.all(phones.map((each) => each.is(state)));
  await tablet.picture("broker-seats");
  await tablet.tap("back");
  await tablet.shows("seats", "4 connected");
  await Promise.all([a.enter("tax-1"), b.enter("tax-4"), bank.enter("salary-3")]);

  // One entry arrives and its answer does not; another is tapped as the broker dies.
  a.network.deaf = true;
  await a.tap("tax-1");
  await display.shows("funds-A", "600");
  broker.process.kill("SIGSTOP");
  await b.tap("tax-2");
  await broker.kill("SIGKILL");
  await all("offline");
  await tablet.shows("seats", "No broker");
  await tablet.tap("salary-2");
  a.network.mend();
  await broker.run();
  await all("online");
  await Promise.all([a.answered(), b.answered()]);
  assert.deepEqual(await cash(host), [500 - 2 * 200, 100 + 100 - 10, 200, 450]);

  await tablet.page.reload();
  await all("offline");
  await tablet.tap("resume-0");
  await all("online");

  // Without her salary, Chloé could not have paid this.
  await a.tap("pay-3");
  await a.keyIn("150");
  await a.enter("with-bank");
  await bank.tap("own-entries");
  await bank.page
    .getByRole("dialog")
    .getByRole("button", { name: /Chloé draws/ })
    .tap();
  await bank.page.waitForTimeout(400);
  await bank.enter("toggle-retract", "ask-host");
  await bank.shows("fate", /Waiting/i);
  await tablet.page.reload();
  await tablet.tap("resume-0");
  await tablet.shows("read-request", /Game banker asks to take back: Chloé/);
  await tablet.picture("broker-request");
  await tablet.tap("accept-request");
  await bank.shows("fate", /Accepted/i);
  await bank.shows("latest", "Nothing to take back");
  await all("online");
  assert.equal((await host.result()).players[2].debt, 150);
  await display.close();
  await tablet.shows("seats", "3 connected");
});

test("the broker learns no name, and can neither replay nor forge; a revoked key is dead", async (t) => {
  const web = await WebHost.start(t, { preset: false });
  const { tablet, broker } = web;
  const sockets = [];
  tablet.page.on("websocket", (socket) => sockets.push(socket.url()));
  const { owner, letters } = await listenIn(t, broker);
  const { host, sit, browser } = await room(t, cities(4), async (lines) => {
    await web.serving(lines);
    await tablet.enter("ws://broker.example.org");
    await tablet.shows("", /must begin with wss:/);
    await tablet.picture("broker-asked");
    assert.deepEqual(sockets, []);
    await tablet.page.keyboard.press("Control+A");
    await tablet.enter(` ${broker.url} `);
    return web;
  });
  const a = await sit("banker_a");
  await a.enter("tax-3");
  await tablet.tap("back", "account-A", "force-council");
  await a.shows("close-council", /Close/);
  await a.enter("close-council");
  const token = a.network.link.match(/#(\w+)/)[1];
  const seen = Buffer.concat(letters.flatMap(({ topic, bytes }) => [Buffer.from(topic), bytes])).toString("latin1");
  assert(letters.length > 5);
  assert.doesNotMatch(seen, new RegExp(`Equaland|banker_a|"tax"|${token}`));
  assert(!tablet.site.requests.join().includes(token));

  await a.page.reload();
  await a.is("online");
  await tablet.tap("undo", "undo", "undo");
  await a.shows("funds-A", "200");
  const old = [...letters];
  const lines = [];
  a.page.on("websocket", (socket) => lines.push(socket));
  for (const { topic, bytes } of old) {
    await owner.publishAsync(topic, bytes);
    await owner.publishAsync(
      topic,
      bytes.map((byte, index) => (index === 20 ? byte ^ 1 : byte)),
    );
    await owner.publishAsync(old[0].topic, bytes);
  }
  await a.enter("tax-1");
  assert.deepEqual([await cash(host), await a.text("funds-A"), lines], [[300, 100, 100, 500], "400", []]);
  await tablet.tap("seats", "seat-banker_a");
  await tablet.shows("", /1 connected/);

  await tablet.tap("revoke", "confirm");
  await a.shows("#farewell", /revoked/);
  const renewed = await Phone.open(browser, await host.link("banker_a"));
  await renewed.enter("tax-3");
  await renewed.close();
  await a.page.reload();
  await a.shows("#farewell", /revoked/);
  await tablet.shows("", /A phone has the revoked code/);
  await tablet.tap("stop-sharing");
  await eventually(() => sockets.length, 1);
});

test("a phone is not told that an entry is stored when the tablet could not store it", async (t) => {
  const web = await WebHost.start(t);
  const { host, sit } = await room(t, cities(4), (lines) => web.serving(lines));
  const a = await sit("banker_a");
  await web.tablet.inStore(() => {
    const { put } = IDBObjectStore.prototype;
    self.mend = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await a.page.evaluate(() => {
    window.funds = new Set();
    const note = () => window.funds.add(document.querySelector("[data-name=funds-A]").textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await a.tap("tax-1");
  await a.is("offline");
  assert.deepEqual(await a.page.evaluate(() => [...window.funds]), ["200"]);
  await web.tablet.inStore(() => self.mend());
  await web.tablet.page.reload();
  await web.tablet.tap("resume-0");
  await a.shows("funds-A", "400");
  assert.equal((await cash(host))[0], 300);
});
