// Files in and out: the picker, drops, downloads and the share sheet.
import { worded } from "./notice.js";

const mostBytes = 256 * 1024 * 1024;
/** @type {Record<string, string>} */
const types = { pdf: "application/pdf", csv: "text/csv", json: "application/json", png: "image/png" };
/** @typedef {(files: PickedFile[]) => void} Receiver */

/** @param {FileList | null | undefined} list @param {Receiver} receive */
async function read(list, receive) {
  const files = Array.from(list ?? [], async (file) => {
    const contents = file.size <= mostBytes ? await file.arrayBuffer().catch(() => null) : null;
    return { name: file.name, bytes: new Uint8Array(contents ?? new ArrayBuffer(0)), whole: contents !== null };
  });
  if (files.length > 0) receive(await Promise.all(files));
}

// Held here, because Safari forgets a picker that nothing refers to.
/** @type {HTMLInputElement} */
let picker;

/** Without a filter: an iPad greys out the kinds of file that it does not know. @param {boolean} multiple @param {Receiver} receive */
export function pick(multiple, receive) {
  picker = Object.assign(document.createElement("input"), { type: "file", multiple });
  picker.onchange = () => read(picker.files, receive);
  picker.click();
}

/** Ahead of Qt, whose own handling of a drop from outside is faulty in 6.8. @param {Receiver} receive */
export function onDrop(receive) {
  /** @param {DragEvent} event */
  const take = (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") read(event.dataTransfer?.files, receive);
  };
  for (const name of /** @type {const} */ (["dragstart", "dragover", "dragleave", "drop"]))
    addEventListener(name, take, true);
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
function asFile(name, bytes) {
  return new File([bytes], name, { type: types[name.replace(/.*\./, "")] ?? "application/octet-stream" });
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(asFile(name, bytes));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function hasShareSheet() {
  return navigator.canShare?.({ files: [asFile("report.pdf", new Uint8Array(1))] }) ?? false;
}

// In the Home Screen's app, a download may do nothing, or open a preview with no way back.
export const canDownload = () => !navigator.standalone;

const [offer, offered, send, cancel] = ["offer", "offered", "send", "cancel"].map(
  (id) => /** @type {HTMLDialogElement} */ (document.getElementById(id)),
);

/** @param {string} text @param {() => void} tapped */
function ask(text, tapped) {
  offered.textContent = text;
  Object.assign(send, { textContent: worded("send"), onclick: () => (offer.close(), tapped()) });
  cancel.textContent = worded("cancel");
  offer.showModal();
}

/** Browsers share only some kinds of file, and only soon after a tap. @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export async function share(name, bytes, justTapped = false) {
  const tapped = justTapped || navigator.userActivation?.isActive;
  try {
    await navigator.share({ files: [asFile(name, bytes)] });
  } catch (thrown) {
    const error = /** @type {Error} */ (thrown);
    if (error.name === "AbortError") return;
    if (tapped && canDownload()) return download(name, bytes);
    const text = justTapped ? worded("unshared").replace("%1", error.name) : worded("ready").replace("%1", () => name);
    ask(text, () => share(name, bytes, true));
  }
}
