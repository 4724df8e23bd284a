// Files in IndexedDB, as an index and numbered blocks. Only the tab that claimed the store last can write to it.
export const blockSize = 8192;

/** The name of the error of a write from a tab that another has taken over from. */
export const takenOver = "TakenOver";

const claim = Math.random();
/** @type {IDBDatabase | undefined} */
let database;
let reconnections = 0;
export const timesReconnected = () => reconnections;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
function begin(mode) {
  if (!database) throw new Error("closed");
  return database.transaction("files", mode, { durability: "strict" }).objectStore("files");
}

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
}

/** @param {number} id @param {number} from */
function blocksOf(id, from) {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

// Also after a failed write: a browser may have dropped the connection.
export async function connect() {
  database?.close();
  const request = indexedDB.open("croupier", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  /** Safari may never answer. @type {Promise<never>} */
  const silence = new Promise((_, reject) => setTimeout(reject, 10_000, new DOMException("", "UnknownError")));
  database = await Promise.race([result(request), silence]);
}

/** As Safari does to a page in the background. @param {unknown} error */
export function wasDropped(error) {
  return error instanceof Error && ["InvalidStateError", "UnknownError"].includes(error.name);
}

/** A transaction that fails leaves nothing, so it can be made again. @template T @param {() => Promise<T>} work */
function reconnecting(work) {
  return work().catch(async (error) => {
    if (!wasDropped(error)) throw error;
    await connect().catch(() => Promise.reject(error));
    ++reconnections;
    return work();
  });
}

// An earlier owner's write has either ended by then, or will be refused.
export async function takeOwnership() {
  const files = begin("readwrite");
  files.put(claim, "owner");
  await completion(files.transaction);
}

/** @returns {Promise<StoredFile[]>} */
export async function readIndex() {
  return (await result(begin("readonly").get("index"))) ?? [];
}

/** @param {StoredFile} file */
export async function read({ id, size }) {
  const bytes = new Uint8Array(size);
  /** @type {{number: number, bytes: Uint8Array}[]} */
  const blocks = await reconnecting(async () => result(begin("readonly").getAll(blocksOf(id, 0))));
  for (const { number, bytes: block } of blocks)
    if (number * blockSize < size) bytes.set(block.subarray(0, size - number * blockSize), number * blockSize);
  return bytes;
}

/** All or nothing, and on the disk by the time it resolves. @param {Changes} changes */
export function write(changes) {
  return reconnecting(() => writeOnce(changes));
}

/** @param {Changes} changes */
async function writeOnce({ index, blocks, removals }) {
  const files = begin("readwrite");
  const stored = completion(files.transaction);
  // A tab that was frozen does not yet know that it has lost its lock.
  const owner = files.get("owner");
  owner.onsuccess = () => owner.result !== claim && files.transaction.abort();
  try {
    for (const { id, from } of removals) files.delete(blocksOf(id, from));
    for (const { id, number, bytes } of blocks) files.put({ number, bytes }, [id, number]);
    if (index) files.put(index, "index");
  } catch (error) {
    stored.catch(() => {});
    files.transaction.abort();
    throw error;
  }
  await stored.catch((error) => {
    const ousted = owner.readyState === "done" && !owner.error && owner.result !== claim;
    throw ousted ? new DOMException("", takenOver) : error;
  });
}

// Resolves if an entry would now find room.
export async function probe() {
  const id = -1;
  const blocks = [0, 1, 2, 3].map((number) => ({
    id,
    number,
    bytes: crypto.getRandomValues(new Uint8Array(blockSize)),
  }));
  await write({ blocks, removals: [] });
  await write({ blocks: [], removals: [{ id, from: 0 }] });
}
