// Fetches and compiles the program.
import * as graphics from "./graphics.js";

/** @param {Response} response @param {(fraction: number) => void} progressed */
async function follow(response, progressed) {
  // The header would give the compressed size.
  const size = Number(document.body.dataset.size);
  const reader = response.body?.getReader();
  for (let received = 0, piece; (piece = (await reader?.read())?.value);) progressed((received += piece.length) / size);
}

/** @param {(fraction: number) => void} progressed */
async function compile(progressed) {
  const response = await fetch(new URL("croupier.wasm", import.meta.url));
  if (!response.ok) throw new Error(String(response.status));
  if (!navigator.serviceWorker?.controller) follow(response.clone(), progressed).catch(() => {});
  // Compiling as it arrives needs a type that not every host gives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** The program and its JavaScript, side by side. @param {(fraction: number) => void} progressed */
export function load(progressed) {
  return Promise.all([compile(progressed), import(new URL("croupier.js", import.meta.url).href)]);
}

/** It does not run yet. @param {Awaited<ReturnType<typeof load>>} loaded @param {object} settings @returns {Promise<Program>} */
export function instantiate([compiled, { default: create }], settings) {
  return new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} done */
    const instantiateWasm = (imports, done) => WebAssembly.instantiate(compiled, imports).then(done, reject);
    create({ ...settings, instantiateWasm }).then(resolve, reject);
  });
}

export function lacking() {
  const needs = {
    "WebAssembly (exceptions)": () => "Tag" in WebAssembly,
    WebGL: graphics.available,
    IndexedDB: () => window.indexedDB,
    "Web Locks": () => navigator.locks,
  };
  return Object.entries(needs).flatMap(([name, present]) => {
    try {
      return present() ? [] : [name];
    } catch {
      return [name];
    }
  });
}
