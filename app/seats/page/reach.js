/**
 * Tells a network that blocks WebSockets from no network at all.
 * @param {string} address
 * @returns {Promise<boolean>}
 */
export async function reaches(address) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 3000);
  const asking = { method: "HEAD", cache: /** @type {const} */ ("no-store"), signal: patience.signal };
  return navigator.onLine && (await fetch(address, asking).catch(() => null)) !== null;
}
