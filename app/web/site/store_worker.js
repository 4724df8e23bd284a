// Runs what store.js asks for.
import * as files from "./indexed_files.js";

/** @param {MessageEvent<{number: number, name: StoreCall, argument: never}>} message */
self.onmessage = async ({ data: { number, name, argument } }) => {
  try {
    const value = await files[name](argument);
    postMessage({ number, value }, { transfer: value instanceof Uint8Array ? [value.buffer] : [] });
  } catch (error) {
    postMessage({ number, failure: /** @type {Error} */ (error).name });
  }
};
postMessage({});
