// What one seat's secret gives: a topic that names nobody, and the key that seals every letter on it.

/**
 * @typedef {object} Letter
 * @property {string} call The page's number for this connection.
 * @property {string} [answer] The host's. Both are used once, so an old letter fits no new connection.
 * @property {number} [count] Of the letters that its writer has sent on this connection, from 1.
 * @property {string} [text]
 * @property {boolean} [more] The text goes on in the next letter.
 * @property {boolean} [over]
 */

const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
const ivLength = 12;

export class Seal {
  #root;
  #key;

  /** @param {string} root @param {CryptoKey} key */
  constructor(root, key) {
    this.#root = root;
    this.#key = key;
  }

  /** @param {string} token @returns {Promise<Seal>} */
  static async of(token) {
    const secret = await crypto.subtle.importKey("raw", bytesOf(token), "HKDF", false, ["deriveBits", "deriveKey"]);
    const use = (/** @type {string} */ purpose) => ({
      name: "HKDF",
      hash: "SHA-256",
      salt: bytesOf("croupier"),
      info: bytesOf(purpose),
    });
    const name = new Uint8Array(await crypto.subtle.deriveBits(use("topic"), secret, 128));
    const key = await crypto.subtle.deriveKey(use("key"), secret, { name: "AES-GCM", length: 256 }, false, [
      "encrypt",
      "decrypt",
    ]);
    return new Seal(`croupier/${Array.from(name, (byte) => byte.toString(16).padStart(2, "0")).join("")}`, key);
  }

  /** @param {string} reader "host", or a call's number. @returns {string} */
  topic(reader) {
    return `${this.#root}/${reader}`;
  }

  /** It opens only for that reader. @param {string} reader @param {Letter} letter @returns {Promise<Uint8Array>} */
  async close(reader, letter) {
    const iv = crypto.getRandomValues(new Uint8Array(ivLength));
    const cipher = { name: "AES-GCM", iv, additionalData: bytesOf(reader) };
    const sealed = new Uint8Array(await crypto.subtle.encrypt(cipher, this.#key, bytesOf(JSON.stringify(letter))));
    const whole = new Uint8Array(ivLength + sealed.length);
    whole.set(iv);
    whole.set(sealed, ivLength);
    return whole;
  }

  /** Null unless it was sealed for that reader. @param {string} reader @param {Uint8Array} whole @returns {Promise<Letter | null>} */
  open(reader, whole) {
    const bytes = new Uint8Array(whole);
    const cipher = { name: "AES-GCM", iv: bytes.subarray(0, ivLength), additionalData: bytesOf(reader) };
    return crypto.subtle
      .decrypt(cipher, this.#key, bytes.subarray(ivLength))
      .then((plain) => JSON.parse(new TextDecoder().decode(plain)))
      .catch(() => null);
  }
}

/** Sealing takes varying times, and letters must keep their order. @returns {(work: () => unknown) => void} */
export function makeQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work) => void (last = last.then(work).catch(console.error));
}

/** By the broker itself, rather than by a lost connection. @param {{code?: unknown} | null} error */
export const isRefusal = (error) =>
  typeof error?.code === "number" || /^Subscribe error/.test(String(Object(error).message));

// Nothing is kept for later: after any loss, the page calls again and is sent its whole screen.
export const clientOptions = {
  keepalive: 15,
  connectTimeout: 5000,
  queueQoSZero: false,
  resubscribe: false,
  timerVariant: "native",
};
