import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { accessFaults } from "./axe.js";
import { by, cities, rise, shippedKit } from "./games.js";
import { Phone, eventually } from "./phone.js";
import { room } from "./room.js";
import { scenes, visit } from "./scenes.js";

test("names stay text, in the page and in its pictures", async (t) => {
  const record = cities(4, { ...shippedKit(), guided: true });
  const markup = '<img src=x onerror="alert(1)">&amp;</text>\u0001';
  record[0].players[0].name = markup;
  const { sit } = await room(t, record);
  const [banker, display] = await Promise.all([sit("banker_a"), sit("display")]);
  assert((await banker.part("citizen-1").textContent()).includes(markup));
  assert.equal(await banker.page.locator("main img").count(), 0);
  await eventually(() => display.page.getByAltText("Equaland").evaluate((image) => image.naturalWidth > 0), true);
});

test("the page is small, and asks for nothing from elsewhere", async (t) => {
  const { sit } = await room(t, cities(4, { ...shippedKit(), guided: true }));
  const phone = await sit("banker_a");
  await phone.tap("pay-1");
  await phone.page.waitForLoadState("networkidle");
  const files = await phone.page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .map((each) => [each.name, each.decodedBodySize]),
  );
  assert(files.length > 10);
  assert.deepEqual(
    files.filter(([name, size]) => new URL(name).origin !== new URL(phone.network.link).origin || size === 0),
    [],
  );
  assert(files.reduce((sum, [, size]) => sum + size, 0) < 100000);
});

test("forty browsers behind one address can each open six connections at once", async (t) => {
  const { host } = await room(t, cities(4));
  const { port, host: name } = new URL(host.link("display"));
  const sockets = Array.from({ length: 40 * 6 }, () => connect(port, "127.0.0.1").setEncoding("utf8"));
  await Promise.all(sockets.map((socket) => once(socket, "connect")));
  for (const socket of sockets) socket.write(`GET /page/phone.js HTTP/1.1\r\nHost: ${name}\r\n\r\n`);
  const answers = await Promise.all(sockets.map(text));
  assert.deepEqual([...new Set(answers.map((answer) => answer.slice(0, 12)))], ["HTTP/1.1 200"]);
});

test("a wrong link shows nothing of the game, and says so", async (t) => {
  const { sit } = await room(t, cities(4));
  const phone = await sit("display");
  const stranger = await Phone.inTab(phone.page.context(), phone.network.link.replace(/.$/, "x"));
  await stranger.shows("#farewell", /no longer works/);
  assert.doesNotMatch(await stranger.page.content(), /Ana|Equaland/);
});

test("a seat changes language by itself, and follows the game", async (t) => {
  const { host, sit } = await room(t, rise(2));
  const [ana, display] = await Promise.all([sit("player_1"), sit("display")]);
  await ana.tap("#language");
  host.enter(by("trick", 1, { family: "hearts", cards: 3 }));
  await ana.shows("#body", /^1 Votre score/);
  await display.shows("cards-hearts", "3");
  await display.shows("#body", /Hearts/);
});

test("no amount is cut, and names that begin alike stay distinct", async (t) => {
  const record = cities(8);
  record[0].players[0].name = "Marie-Clémentine Dupont-Aignan";
  record[0].players[2].name = "Marie-Clémentine Dupont-Moretti";
  const { sit } = await room(t, record);
  for (const [seat, viewport] of [
    ["banker_game", { width: 360, height: 640 }],
    ["banker_a", { width: 360, height: 640 }],
    ["display", { width: 1920, height: 1080 }],
  ]) {
    const phone = await sit(seat, { locale: "fr-FR", viewport });
    await phone.shows("#body", /Dupont-Aignan.*Dupont-Moretti/);
    assert.deepEqual(await phone.page.evaluate(layoutFaults), []);
  }
});

test("the page links to the third parties' licences, and says that a dead network is one", async (t) => {
  const { sit } = await room(t, cities(4));
  const phone = await sit("banker_a");
  const link = await phone.page.getByRole("link", { name: "Third parties’ licences" }).getAttribute("href");
  assert.match(await (await fetch(link)).text(), /#### Qt 6[^]*#### Lato/);
  phone.network.cut();
  await phone.shows("#offline", /No network leads to the table/);
  assert.deepEqual(await accessFaults(phone.page), []);
});

// Runs in the page.
function layoutFaults() {
  const faults = [];
  const nameOf = (element) => element.dataset.name ?? element.textContent.slice(0, 30);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  for (const control of shown("button, a, .field")) {
    const { width, height, right } = control.getBoundingClientRect();
    if (width < 47.5 || height < 47.5) faults.push(`${nameOf(control)} is small`);
    if (right > innerWidth) faults.push(`${nameOf(control)} is off the screen`);
    if (!control.textContent.trim() && !control.ariaLabel) faults.push(`${nameOf(control)} has no name`);
  }
  for (const box of shown("main, #sheet-body, button, .card, .words, nav a"))
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${nameOf(box)} is too wide`);
  for (const box of shown("#head .grow, .display main"))
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`${nameOf(box)} is too tall`);
  for (const words of shown("button .words, .display .words")) {
    for (const word of words.textContent.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(words.firstChild, word.index);
      range.setEnd(words.firstChild, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`${word[0]} is broken`);
    }
  }
  return faults;
}

for (const [record, ofOneGame] of scenes) {
  test(`it fits: ${Object.keys(ofOneGame).join(", ")}`, async (t) => {
    const { sit } = await room(t, record);
    const faults = [];
    await visit(sit, ofOneGame, /./, async (page, name) => {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const found = await page.evaluate(layoutFaults);
      if (/-(360x640-fr|1920x1080-en)/.test(name)) found.push(...(await accessFaults(page)));
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}
