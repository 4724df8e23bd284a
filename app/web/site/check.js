// What "Check this device" finds out by itself.
import * as awake from "./awake.js";
import * as broker from "./broker.js";
import * as device from "./device.js";
import * as graphics from "./graphics.js";
import * as keeping from "./keeping.js";
import * as store from "./store.js";
import * as updates from "./updates.js";

/** @param {string} address @param {(findings: {storage: string, network: string, facts: string}) => void} tell */
export async function examine(address, tell) {
  const [storage, network, room] = await Promise.all([
    store.probe().then(
      () => "",
      (error) => String(error.name),
    ),
    broker.tryOut(address),
    navigator.storage?.estimate?.().catch(() => undefined),
  ]);
  const megabytes = (bytes = 0) => Math.round(bytes / 1e6);
  const installed = navigator.standalone ?? !matchMedia("(display-mode: browser)").matches;
  // For a developer, so in one language.
  const facts = [
    navigator.userAgent,
    `${installed ? "installed" : "in a tab"}, ${innerWidth}×${innerHeight} at ${devicePixelRatio}, insets ${device.insets()}`,
    `storage ${storage || "works"}, ${keeping.atRisk() ? "at risk" : "promised"}, ` +
      `${megabytes(room?.usage)} of ${megabytes(room?.quota)} MB, reconnected ${await store.timesReconnected()}×`,
    `offline ${updates.readiness()}, broker ${address ? network || "works" : "none"}`,
    `graphics lost ${graphics.losses}×, audio ${device.loudspeaker()}, awake by ${awake.ways().join(" and ") || "nothing"}`,
  ];
  tell({ storage, network, facts: facts.join("\n") });
}
