// The data folder. The program reads and writes it in memory; once it hands the thread back, or asks sooner, the
// blocks that it changed go to the store in one transaction. No SQLite transaction is open by then, so what is stored is
// always whole.
import * as store from "./store.js";

export const path = "/data";
const database = `${path}/croupier.sqlite`;
const temporary = /croupier-scratch/;

/** @type {MemoryFiles} */
let memory;
/** The files that the store knows. @type {Map<FileNode, StoredFile & {loaded: boolean, changed: Set<number>}>} */
const known = new Map();
/** @type {Promise<void> | null} */
let saving = null;
/** @type {Promise<unknown> | null} */
let writing = null;
let touched = false;
let failures = 0;
/** While it is set, a write fails at once with this code, as on a full disk. */
let refusal = 0;
/** @type {(error: Error) => Promise<void>} */
let recover;

/** Null if all that has been written is stored. It never rejects. */
export function pending() {
  return saving;
}

/** Once all that has been written is stored; false if some of it never will be. */
export async function stored() {
  const before = failures;
  while (saving) await saving;
  return failures === before;
}

/** What a start needs. The automatic backups are only listed. */
export async function fetchStored() {
  const index = await store.readIndex();
  const main = index.find((file) => file.path === database);
  return { index, bytes: main && (await store.read(main)) };
}

/** @param {Awaited<ReturnType<typeof fetchStored>>} stored */
export function fill({ index, bytes }) {
  for (const [file] of walk(path)) memory.unlink(file);
  known.clear();
  for (const file of index) {
    memory.mkdirTree(file.path.replace(/\/[^/]*$/, ""));
    const node = memory.create(file.path);
    known.set(node, { ...file, loaded: false, changed: new Set() });
    if (bytes && file.path === database) load(node, bytes);
  }
}

export async function loadAll() {
  await saving;
  for (const [node, file] of known) if (!file.loaded) load(node, await store.read(file));
}

/** @param {FileNode} node @param {Uint8Array<ArrayBuffer>} bytes */
function load(node, bytes) {
  Object.assign(node, { contents: bytes, usedBytes: bytes.length });
  Object.assign(known.get(node) ?? {}, { loaded: true });
}

/** Until the store takes a write again. @param {boolean} full */
export function refuseWrites(full) {
  const [noSpace, inputOutput] = [51, 29];
  refusal = full ? noSpace : inputOutput;
  const retry = () =>
    setTimeout(() => {
      store.probe().then(() => (refusal = 0), retry);
    }, 1000);
  retry();
}

/** @param {MemoryFiles} files @param {typeof recover} failed Has to put the folder back as it is stored. */
export function watch(files, failed) {
  [memory, recover] = [files, failed];
  memory.mkdirTree(path);
  // All files share one table of operations, and all folders another.
  const { stream_ops: stream, node_ops: file } = memory.create("/tmp/sample");
  const { write } = stream;
  stream.write = (opened, bytes, offset, length, position, canOwn) => {
    const { node } = opened;
    if (refusal && isKept(memory.getPath(node))) throw new memory.ErrnoError(refusal);
    markChanged(node, Math.min(position, node.usedBytes), position + length);
    return write(opened, bytes, offset, length, position, canOwn);
  };
  const { setattr } = file;
  file.setattr = (node, ...rest) => {
    const before = node.usedBytes;
    setattr(node, ...rest);
    markChanged(node, Math.min(before, node.usedBytes), node.usedBytes);
  };
  const folder = memory.lookupPath(path).node.node_ops;
  for (const [name, operation] of Object.entries({ rename: folder.rename, unlink: folder.unlink }))
    folder[name] = (...values) => {
      saveSoon();
      return operation(...values);
    };
}

/** @param {string} file */
function isKept(file) {
  return file.startsWith(`${path}/`) && !temporary.test(file);
}

/** @param {FileNode} node @param {number} from @param {number} to */
function markChanged(node, from, to) {
  const changed = known.get(node)?.changed;
  for (let block = Math.floor(from / store.blockSize); changed && block * store.blockSize < to; ++block)
    changed.add(block);
  saveSoon();
}

function saveSoon() {
  touched = true;
  saving ??= Promise.resolve().then(save);
}

/** One write at a time, since each builds on the one before. */
export function startWriting() {
  if (writing || !touched) return;
  touched = false;
  const changes = collectChanges();
  if (!changes.index && changes.blocks.length === 0) return;
  writing = store
    .write(changes)
    .catch((error) => {
      ++failures;
      return recover(error);
    })
    .finally(() => (writing = null));
}

async function save() {
  while (touched || writing) {
    startWriting();
    await writing;
  }
  saving = null;
}

/** @param {string} folder @returns {[string, FileNode][]} */
function walk(folder) {
  return memory.readdir(folder).flatMap((name) => {
    if (name === "." || name === "..") return [];
    const { node } = memory.lookupPath(`${folder}/${name}`);
    return memory.isDir(node.mode) ? walk(`${folder}/${name}`) : [[`${folder}/${name}`, node]];
  });
}

function index() {
  return [...known.values()].map(({ path, id, size }) => ({ path, id, size }));
}

/** @returns {Changes} */
function collectChanges() {
  const before = index();
  /** @type {Changes} */
  const changes = { blocks: [], removals: [] };
  // An empty file is a database whose first commit failed, which the next start would take for a damaged one.
  const present = walk(path).filter(([name, node]) => isKept(name) && (known.has(node) || node.usedBytes > 0));
  for (const [node, { id }] of known)
    if (!present.some(([, each]) => each === node) && known.delete(node)) changes.removals.push({ id, from: 0 });

  let lastId = Math.max(0, ...before.map((file) => file.id));
  for (const [name, node] of present) {
    const blocks = Math.ceil(node.usedBytes / store.blockSize);
    const file = known.get(node) ?? {
      path: name,
      id: ++lastId,
      size: 0,
      loaded: true,
      changed: new Set(Array(blocks).keys()),
    };
    known.set(node, file);
    file.path = name;
    if (!file.loaded) continue;
    if (node.usedBytes < file.size) changes.removals.push({ id: file.id, from: blocks });
    file.size = node.usedBytes;
    for (const number of file.changed) {
      const start = number * store.blockSize;
      const bytes = node.contents?.slice(start, Math.min(file.size, start + store.blockSize));
      if (bytes?.length) changes.blocks.push({ id: file.id, number, bytes });
    }
    file.changed.clear();
  }
  if (JSON.stringify(before) !== JSON.stringify(index())) changes.index = index();
  return changes;
}
