// When a phone cannot join, both ends say why.
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { cities, openTable } from "../browser/games.js";
import { room } from "../browser/room.js";
import { WebHost } from "./web_host.js";

test("each cause has its own words", async (t) => {
  const web = await WebHost.start(t);
  const { tablet, broker } = web;
  const { sit } = await room(t, cities(4), (lines) => web.serving(lines));
  const phone = await sit("banker_a");
  const bothSay = (there, here) => Promise.all([phone.shows("#offline", there), tablet.shows("no-network", here)]);

  await broker.kill();
  await bothSay(/broker no longer answers/, /may block WebSockets/);
  await phone.page.reload();
  await phone.shows("#unreached", /bloque les WebSockets.*blocks WebSockets/);
  await broker.run();
  await phone.is("online");

  tablet.site.online = false;
  await broker.kill();
  await bothSay(/No network/, /has no network/);
  tablet.site.online = true;

  await broker.run("allow_anonymous false");
  await bothSay(/refuses the connection/, /refuses the connection/);
  await broker.kill();

  const rules = `${broker.file}.json`;
  writeFileSync(rules, JSON.stringify({ defaultACLAccess: { publishClientSend: true, subscribe: false } }));
  await broker.run(`plugin mosquitto_dynamic_security.so\nplugin_opt_config_file ${rules}\nuser root`);
  await bothSay(/refuses this role’s subscription/, /refuses a subscription/);
  await broker.kill();

  await broker.run();
  await phone.is("online");
  await tablet.tap("stop-sharing");
  await phone.shows("#offline", /^The host has stopped sharing/);
  await phone.page.reload();
  await phone.shows("#unreached", /asleep, or it is no longer shared/);
});

test("after Play again, a phone follows its player to the new game", async (t) => {
  const web = await WebHost.start(t);
  const finished = openTable(3, { name: "Skyjo" }, [{ do: "round", points: [9, 1, 5] }]);
  const { sit } = await room(t, finished, (lines) => web.serving(lines));
  const bo = await sit("player_2");
  await web.tablet.tap("back", "menu", "menu-end", "confirm");
  await bo.shows("prompt", /Ana wins/);
  await web.tablet.tap("play-again", "unseat-0", "start");
  await web.tablet.shows("seats", "1 connected");
  await bo.shows("seat", /^Bo/);
  await bo.shows("#body", /^(?!.*Ana).*Chloé/);
});
