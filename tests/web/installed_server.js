// scripts/test-server runs this beside the installed package, in their own network namespace.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { connect } from "node:tls";
import mqtt from "mqtt";
import { chromium } from "playwright-core";
import { cities } from "../browser/games.js";
import { Phone, eventually, launchOptions } from "../browser/phone.js";
import { builtSite } from "./site.js";
import { Tablet } from "./tablet.js";
import { WebHost } from "./web_host.js";

const name = "croupier.test";

// The browsers trust this one certificate, which Node has checked against Caddy's root.
async function trustingBrowser() {
  const socket = connect({ host: "127.0.0.1", port: 443, servername: name });
  await once(socket, "secureConnect");
  const key = socket.getPeerX509Certificate().publicKey.export({ type: "spki", format: "der" });
  socket.destroy();
  const options = launchOptions({ wholeBrowser: true });
  options.args.push(
    "--enable-unsafe-swiftshader",
    `--host-resolver-rules=MAP ${name} 127.0.0.1, MAP * ~NOTFOUND`,
    `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`,
  );
  return options;
}

test("a tablet and three phones play through port 443, with no address typed", async (t) => {
  const options = await trustingBrowser();
  const tablet = await Tablet.start(t, { site: { url: `https://${name}/`, close() {} }, ...options });
  await tablet.shows("offline", "Ready to work offline");
  const host = await Object.assign(new WebHost(), { tablet }).serving(cities(4));
  const browser = await chromium.launch(options);
  t.after(() => browser.close());
  const phones = [];
  for (const seat of ["banker_a", "banker_b", "banker_game"]) {
    const link = await host.link(seat);
    assert.match(link, /^https:\/\/croupier\.test\/seat\/#\w+@wss:\/\/croupier\.test\/mqtt$/);
    phones.push(await Phone.open(browser, link));
  }
  await Promise.all(["tax-1", "tax-4", "salary-3"].map((button, index) => phones[index].enter(button)));
  // Ana pays 40% of 500, Dédé 10% of 500, and Chloé earns 100.
  assert.deepEqual(
    (await host.result()).players.map((player) => player.cash),
    [300, 100, 200, 450],
  );
});

test("the program comes compressed, the notice is there, and only Caddy faces the network", () => {
  const curl = (path, ...more) =>
    execFileSync(
      "curl",
      [
        "-sf",
        "--noproxy",
        "*",
        "--cacert",
        process.env.NODE_EXTRA_CA_CERTS,
        "--resolve",
        `${name}:443:127.0.0.1`,
        ...more,
        `https://${name}/${path}`,
      ],
      { encoding: "utf8" },
    );
  const folder = readdirSync(builtSite).find((file) => /^app-\w+$/.test(file));
  const headers = curl(`${folder}/croupier.wasm`, "--head", "-H", "Accept-Encoding: br");
  assert.match(headers, /content-encoding: br/i);
  assert.match(headers, /content-type: application\/wasm/i);
  assert.match(curl("seat/assets/licences.txt"), /#### Qt 6\.8[^]*#### mqtt /);
  const ports = execFileSync("ss", ["-Hltn"], { encoding: "utf8" }).match(/(?<=\*:|0\.0\.0\.0:|\[::\]:)\d+/g);
  assert.deepEqual([...new Set(ports)].sort(), ["443", "80"]);
});

test("the broker carries only Croupier's topics, to those who know them, and keeps nothing", async (t) => {
  const join = async () => {
    const wsOptions = { servername: name, headers: { Host: name } };
    const client = await mqtt.connectAsync("wss://127.0.0.1/mqtt", { reconnectPeriod: 0, wsOptions });
    t.after(() => client.end(true));
    return client.on("error", () => {});
  };
  const reader = await join();
  for (const topic of [
    "#",
    "$SYS/#",
    "other/a/host",
    "croupier/#",
    "croupier/+/+",
    "croupier/+/host",
    "$share/x/croupier/+/host",
  ])
    await assert.rejects(reader.subscribeAsync(topic), undefined, topic);

  await (await join()).publishAsync("croupier/a/host", "to be kept", { retain: true });
  const heard = [];
  reader.on("message", (_topic, bytes) => heard.push(bytes.length));
  const writer = await join();
  await reader.subscribeAsync("croupier/a/host");
  await (await join()).publishAsync("croupier/a/host", Buffer.alloc(32 * 1024 + 1));
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await writer.publishAsync("croupier/a/host", Buffer.alloc(32 * 1024));
  await eventually(() => heard, [32 * 1024]);
});
