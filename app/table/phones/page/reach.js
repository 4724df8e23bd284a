/**
 * Tells a network that blocks WebSockets from no network at all.
 * @param {string} address
 * @returns {Promise<boolean>}
 */
export async function reaches(address) {
  const answer = fetch(address, { cache: "no-store" }).then((response) => response.text());
  /** @type {Promise<boolean>} */
  const patience = new Promise((resolve) => setTimeout(resolve, 3000, false));
  return Promise.race([answer.then(() => true).catch(() => false), patience]);
}
