// What goes wrong at a real table. These run twice: served by the desktop, and by the web app through a broker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { by, cities, shippedKit } from "./games.js";
import { eventually } from "./phone.js";

const projector = { viewport: { width: 1024, height: 768 }, isMobile: false };
const cash = async (host) => (await host.result()).players.map((each) => each.cash);
const track = [
  { name: "Start", does: "start" },
  { name: "Vet", does: "bill", amount: 150 },
  { name: "A chance to change", does: "change" },
  { name: "Tax", does: "tax" },
  ...["E", "F", "G", "H"].map((name) => ({ name })),
];
const park = { id: "park", name: "Park", price: 300, effect: "park" };
const guided = (entries, options) => cities(4, { guided: true, track, policies: [], ...options }, entries);
const starts = (first) => [1, 2, 3, 4].map((seat) => by("opening_roll", seat, { die: seat === first ? 6 : 1 }));
const face = (phone) =>
  phone.page.locator(".thrown:not(.painted)").evaluate((die) => die.style.cssText.match(/die(\d)/)[1]);

// Equaland has Ana (500) and Chloé (100); Egoland has Bo (100) and Dédé (500). Each city starts with 200.
export function playAsBankers(room) {
  test("a banker corrects an old entry, and Undo goes on going back", async (t) => {
    const { host, sit } = await room(t, cities(4));
    const bank = await sit("banker_game");
    for (const seat of [1, 2, 3, 1]) await bank.enter(`salary-${seat}`);
    await bank.tap("own-entries", "entry-1", "choice-4");
    await bank.shows("changes", /Ana · 1,500 Ems.* → 1,000 Ems.*Dédé · 500 Ems.* → 1,000 Ems/);
    await bank.enter("confirm");
    assert.deepEqual(
      (await host.result()).players.map((each) => each.laps),
      [1, 1, 1, 1],
    );
    await bank.enter("own-entries", "entry-2", "toggle-retract", "confirm");
    assert.deepEqual(await cash(host), [1000, 100, 200, 1000]);
    for (const left of [/^Chloé/, /^Dédé/, "Nothing to take back"]) {
      await bank.enter("undo");
      await bank.shows("latest", left);
    }

    await bank.enter("pay-1", "amount-50", "with-bank");
    await bank.tap("own-entries", "entry-10", "edit-amount");
    await bank.keyIn("5");
    await bank.field('"set memo"').fill("stamps");
    await bank.enter("confirm");
    await bank.shows("latest", "Ana pays 5 Ems to the bank (stamps)");
    assert.deepEqual(await cash(host), [495, 100, 100, 500]);
  });

  test("an Undo that another banker's entry depends on shows what is in the way", async (t) => {
    const { sit } = await room(t, cities(4));
    const [a, bank] = [await sit("banker_a"), await sit("banker_game")];
    await bank.enter("salary-3");
    await a.tap("pay-3");
    await a.keyIn("150");
    await a.enter("with-bank");
    await bank.tap("undo");
    await bank.shows("entry-problem", /later entry depends/);
    await bank.shows("changes", /Chloé.*→ −50 Ems.*debt of 150 deducted/);
    const cross = await bank
      .part("#close")
      .locator(".drawing")
      .evaluate((drawing) => drawing.style.cssText.match(/"(.*)"/)[1]);
    assert.equal((await fetch(cross)).status, 200);
  });

  test("the second banker to enter a bill is asked", async (t) => {
    const { host, sit } = await room(t, cities(4));
    const [a, bank] = [await sit("banker_a"), await sit("banker_game")];
    await a.enter("pay-1", "amount-50", "with-bank");
    await bank.tap("pay-1", "amount-50", "with-bank");
    await bank.shows("fate-reason", /^Equaland’s banker: Ana pays 50 Ems/);
    await bank.tap("dismiss");
    await bank.shows("#fates", "");
    assert.equal((await cash(host))[0], 450);
    await bank.tap("pay-1", "amount-50", "with-bank");
    await bank.enter("again");
    assert.equal((await cash(host))[0], 400);
  });

  test("a tax that meets the other city's council stays on the phone until it is sent again", async (t) => {
    const { host, sit } = await room(t, cities(4, {}, Array(5).fill(by("tax", 2))));
    const [a, b] = [await sit("banker_a"), await sit("banker_b")];
    a.network.deaf = true;
    await b.enter("open-council-B");
    await a.tap("tax-1");
    a.network.cut();
    a.network.mend();
    await a.shows("fate-reason", /council/);
    await a.page.reload();
    await a.shows("#fates", /^Not recorded Ana pays 200 .*council/i);
    await b.enter("close-council");
    assert.equal((await cash(host))[0], 500);
    await a.enter("again");
    await a.shows("#fates", "");
    assert.equal((await cash(host))[0], 300);
  });

  test("the die is shown, from the opening rolls to the last", async (t) => {
    const { sit } = await room(t, guided(starts(3).slice(0, 3), { turns: 3 }));
    const [bank, ana, display] = [await sit("banker_game"), await sit("player_1"), await sit("display", projector)];
    const roll = async (die, name) => {
      await bank.enter(`die-${die}`);
      for (const phone of [bank, ana, display]) {
        await phone.shows("thrown", `${name} rolls a ${die}`);
        assert.equal(await face(phone), String(die));
      }
    };
    await roll(2, "Dédé");
    await roll(1, "Chloé");
    await display.shows("result", /Chloé cannot pay 150/);
    // A new beggar misses a turn.
    for (const die of [3, 3, 3, 1, 1, 1]) await bank.enter(`die-${die}`);
    await roll(3, "Chloé");
    await display.shows("reading", /^Chloé, in debt, tries their luck/);
    for (const die of [1, 1, 2]) await bank.enter(`die-${die}`);
    for (const phone of [ana, display]) await phone.shows("ending", /^Bo rolls a 2, .*That was the last turn/);
  });

  test("a pupil chooses on their own phone, and the turn waits", async (t) => {
    const { host, sit } = await room(t, guided([...starts(3), by("roll", 3, { die: 1 })]));
    const [bank, a, dede, ana] = [
      await sit("banker_game"),
      await sit("banker_a"),
      await sit("player_4"),
      await sit("player_1"),
    ];
    await bank.enter("die-2");
    await dede.shows("prompt", "The choice is yours");
    await ana.shows("prompt", "The choice is Dédé’s");
    assert((await ana.part("roll").isDisabled()) && (await bank.part("die-1").isDisabled()));
    await dede.enter("offer-change");
    await ana.shows("prompt", "Your turn");

    // Ana lands beside Chloé, who begs on the vet's square.
    await bank.enter("die-1");
    await ana.shows("result", "Payment −150");
    await ana.shows("choices", "Give to Chloé Ana walks on");
    const display = await sit("display", projector);
    await display.shows("prompt", "Does Ana give to Chloé?");
    await ana.enter("gift-3", "give-20");
    await display.shows("latest", "Ana gives 20 Ems to Chloé");
    await a.enter("pay-1", "amount-10", "with-bank");
    await ana.shows("cash", "320");
    assert.equal(await ana.text("result"), "Payment −150");
    await bank.enter("die-2");
    await bank.shows("prompt", "The choice is Bo’s");
    await (await sit("player_2")).enter("offer-decline");
    // Chloé, a new beggar, misses her turn.
    await bank.shows("prompt", "Dédé rolls, in Equaland");
    const { players } = await host.result();
    assert.deepEqual(
      players.map((each) => each.city + each.cash),
      ["A320", "B100", "A120", "A500"],
    );
  });

  test("no winner is named before every note is counted, and a bankruptcy is announced", async (t) => {
    const ruin = { do: "pay", from: "A", to: "bank", amount: 900 };
    const { sit } = await room(t, cities(4, { paper_money: true }, [ruin]));
    const [a, b, display] = [await sit("banker_a"), await sit("banker_b"), await sit("display", projector)];
    await a.enter("close-council", "confirm");
    for (const seat of [1, 3]) {
      await a.tap(`count-${seat}`);
      await a.keyIn(seat === 1 ? "400" : "100");
      await a.enter("confirm");
    }
    for (const [seat, left, notes] of [
      [2, "Bo and Dédé", "100"],
      [4, "Dédé", "500"],
    ]) {
      await display.shows("awaited", `Notes still to count: ${left}`);
      assert.doesNotMatch(await display.text("#head"), /win/);
      await b.tap(`count-${seat}`);
      await b.keyIn(notes);
      await b.enter("confirm");
    }
    await display.shows("prompt", "Dédé wins");
    await display.shows("ending", /Equaland is bankrupt/);
  });

  test("on a slow link, a council takes every tap, and disturbs nobody else", async (t) => {
    const taxes = [3, 2].flatMap((seat) => Array(5).fill(by("tax", seat)));
    const { host, sit } = await room(t, cities(4, { policies: [{ ...park, price: 400 }] }, taxes));
    const [a, b, ana, display] = [
      await sit("banker_a"),
      await sit("banker_b"),
      await sit("player_1"),
      await sit("display", projector),
    ];
    await display.shows("prompt", "Both cities may hold a council");
    await b.tap("citizen-4");
    await b.shows("new-salary", /salary/);
    assert.equal(await b.text("count-notes"), "");
    await b.tap("account-pay", "amount-50");
    await b.field("memo").fill("a new ro");
    await a.enter("open-council-A");
    await b.shows("held-up", "Everybody waits for the council of Equaland");
    await b.page.keyboard.type("of");

    await ana.tap("gift-A");
    await ana.keyIn("25");
    await ana.enter("confirm");
    await a.tap("card-park", "more-3", "given-3");
    await a.keyIn("35");
    await a.shows("given-3", "35");
    a.network.delay = 300;
    // The purchase is tapped before the host has answered any of the ten.
    await a.part("more-1").evaluate((more) => {
      for (let taps = 0; taps < 10; ++taps) more.click();
    });
    await a.shows("given-1", "100");
    await a
      .part("more-1")
      .evaluate((more) => [more, document.querySelector("[data-name=buy]")].forEach((each) => each.click()));
    await a.shows("funds-A", String(250 + 25 - (400 - 110 - 35)));
    await a.enter("close-council");
    await b.shows("held-up", "");
    await b.enter("with-bank");
    await b.shows("latest", "Dédé pays 50 Ems to the bank (a new roof)");

    await b.tap("citizen-4", "new-salary");
    await b.keyIn("70");
    await a.tap("account-A", "account-pay");
    await a.keyIn("900");
    await a.enter("with-bank");
    await b.shows("held-up", /waits/);
    await a.enter("card-park", "sell");
    await a.enter("undo");
    await a.enter("undo");
    await b.shows("keypad", /^70 /);
    assert.deepEqual(await cash(host), [500 - 25 - 110, 50, 50 - 35, 450]);
  });

  test("twenty citizens and eight cards stay legible, and three seats share a phone", async (t) => {
    const kit = shippedKit();
    const cards = kit.policies
      .slice(0, 8)
      .map(({ id }, index) => ({ do: "buy_policy", policy: id, square: index + 5, confirm: true }));
    const council = [{ do: "open_council", city: "A", force: true }, ...cards, { do: "close_council" }];
    const { host, sit } = await room(t, cities(20, { ...kit, guided: true, city_funds: 5000 }, council));
    const phone = await sit("banker_a", { locale: "fr-FR", viewport: { width: 390, height: 700 } });
    const height = (name) => phone.part(name).evaluate((part) => part.parentElement.clientHeight - part.offsetHeight);
    assert((await height("policies")) >= 0);
    assert.deepEqual(
      await phone.page.evaluate(() => [
        ...new Set([...document.querySelectorAll("main, main *")].map((each) => getComputedStyle(each).touchAction)),
      ]),
      ["manipulation"],
    );
    const secret = (link) => link.match(/[0-9a-f]{32}/)[0];
    for (const [seat, name] of [
      ["banker_b", /Egoland/],
      ["banker_game", /jeu/],
    ]) {
      await phone.page.goto(phone.network.link.replace(secret(phone.network.link), secret(await host.link(seat))));
      await phone.shows("seat", name);
    }
    await phone.shows("#seats", "Equaland Egoland Banque");
    await phone.page.getByRole("link", { name: "Egoland" }).tap();
    await phone.shows("seat", /Egoland/);

    const display = await sit("display", projector);
    const measure = () => {
      const boards = [...document.querySelectorAll("[data-name=board]")];
      const drawn = new DOMParser().parseFromString(
        decodeURIComponent(boards[3].src.replace(/^.*?,/, "")),
        "image/svg+xml",
      );
      const scale =
        (Math.min(boards[3].width / boards[3].naturalWidth, boards[3].height / boards[3].naturalHeight) *
          boards[3].naturalWidth) /
        800;
      const sizes = [...drawn.querySelectorAll("text")].map((text) => text.getAttribute("font-size") * scale);
      const bottom = document.querySelector(".reading").getBoundingClientRect().bottom;
      return { legible: sizes.length > 20 && Math.min(...sizes) >= 10, filled: bottom > 0.9 * innerHeight };
    };
    await eventually(() => display.page.evaluate(measure), { legible: true, filled: true });
  });

  test("a page that fails to load says so, and tries again", async (t) => {
    const { sit } = await room(t, cities(4));
    const phone = await sit("banker_a");
    const fails = (request) => request.url().endsWith("keypad.js") || request.resourceType() === "fetch";
    await phone.page.route(/./, (route) => (fails(route.request()) ? route.abort() : route.continue()));
    await phone.page.reload();
    await phone.shows("#unloaded", /could not load. Trying again/);
    await phone.page.unroute(/./);
    await phone.is("online");
  });

  test("forty phones behind one address all get in", async (t) => {
    const { host, browser } = await room(t, cities(4));
    const link = await host.link("display");
    // Each context has its own cache, and opens six connections at once.
    const contexts = await Promise.all(
      Array.from({ length: 8 }, () => browser.newContext({ viewport: { width: 320, height: 240 } })),
    );
    t.after(() => Promise.all(contexts.map((each) => each.close())));
    const pages = await Promise.all(Array.from({ length: 40 }, (_, index) => contexts[index % 8].newPage()));
    const failed = [];
    for (const page of pages) page.on("requestfailed", (request) => failed.push(request.failure().errorText));
    await Promise.all(pages.map((page) => page.goto(link, { timeout: 120_000 })));
    for (const page of pages) await page.waitForSelector("body[data-state=online]", { timeout: 120_000 });
    assert.deepEqual([...new Set(failed)], []);
  });
}
