// The stored files. A worker keeps them, so that a write goes on to the disk while the page updates its screen.
export { blockSize, takenOver, wasDropped } from "./indexed_files.js";

/** @typedef {typeof import("./indexed_files.js")} Files */

const worker = new Worker(new URL("store_worker.js", import.meta.url), { type: "module" });
/** @type {Map<number, {resolve(value: any): void, reject(error: Error): void}>} */
const waiting = new Map();
let calls = 0;

/** @param {MessageEvent<{number: number, value?: unknown, failure?: string}>} message */
worker.onmessage = ({ data: { number, value, failure } }) => {
  if (failure === undefined) waiting.get(number)?.resolve(value);
  else waiting.get(number)?.reject(new DOMException("", failure));
  waiting.delete(number);
};

/** False if the worker's script did not come. @type {Promise<boolean>} */
export const started = new Promise((resolve) => {
  worker.addEventListener("message", () => resolve(true), { once: true });
  worker.onerror = () => resolve(false);
});

/** @template {StoreCall} Name @param {Name} name */
function inWorker(name) {
  /** @type {(...values: Parameters<Files[Name]>) => Promise<Awaited<ReturnType<Files[Name]>>>} */
  const call = (...values) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      worker.postMessage({ number: calls, name, argument: values[0] });
    });
  return call;
}

export const connect = inWorker("connect");
export const takeOwnership = inWorker("takeOwnership");
export const readIndex = inWorker("readIndex");
export const read = inWorker("read");
export const write = inWorker("write");
export const probe = inWorker("probe");
export const timesReconnected = inWorker("timesReconnected");
