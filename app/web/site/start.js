// From the link to the program's first frame.
import * as app from "./app.js";
import * as awake from "./awake.js";
import * as broker from "./broker.js";
import * as check from "./check.js";
import * as device from "./device.js";
import * as editor from "./editor.js";
import * as files from "./files.js";
import * as folder from "./folder.js";
import * as graphics from "./graphics.js";
import * as keeping from "./keeping.js";
import * as keys from "./keys.js";
import * as notice from "./notice.js";
import * as program from "./program.js";
import * as reader from "./reader.js";
import * as store from "./store.js";
import * as tabs from "./tabs.js";
import * as updates from "./updates.js";

// Null if another tab has the games.
async function openStore() {
  if (!(await tabs.claim(app.giveWay))) return null;
  await store.connect();
  await store.takeOwnership();
  return folder.fetchStored();
}

/** @param {Error} error */
function crashed(error) {
  notice.stop("crashed", { detail: error.message });
}

async function start() {
  notice.showLoading();
  if (!isSecureContext) return notice.stop("insecure");
  const loading = program.load(notice.showLoading).catch(() => null);
  broker.fetchPreset();
  const lacking = program.lacking();
  if (lacking.length > 0) return notice.stop("lacks", { detail: lacking.join(", ") });

  if (!(await store.started)) return notice.stop("offline");
  const stored = await openStore().catch((error) => notice.stop("unstorable", { detail: error.name }));
  if (!stored) return app.giveWay();
  const loaded = await loading;
  if (!loaded) return notice.stop("offline");
  const croupier = await program.instantiate(loaded, {
    qtContainerElements: [document.getElementById("screen")],
    page: { app, awake, broker, check, device, editor, files, folder, keeping, notice, reader, updates },
    onAbort: (/** @type {unknown} */ cause) => crashed(new Error(String(cause))),
  });
  // For the tests, and a developer's console.
  Object.assign(window, { croupier });
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crashed(error));
  folder.watch(croupier.FS, app.recover);
  folder.fill(stored);
  app.holdFramesWhileSaving();
  graphics.watch(app.redraw);
  keys.watchBack();
  croupier.callMain();
}

start().catch(crashed);
