// Files in and out: the picker, drops, downloads and the share sheet.
const mostBytes = 256 * 1024 * 1024;
/** @type {Record<string, string>} */
const types = { pdf: "application/pdf", csv: "text/csv", json: "application/json" };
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

/** Browsers share only some kinds of file, and only soon after a tap. @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function share(name, bytes) {
  navigator
    .share({ files: [asFile(name, bytes)] })
    .catch((error) => error.name === "AbortError" || download(name, bytes));
}
