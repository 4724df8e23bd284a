// One tab at a time has the games.
const wish = "croupier-take-over";

/** Resolves to whether this tab has them. @param {() => void} lost Another tab has taken them. @returns {Promise<boolean>} */
export function claim(lost) {
  const steal = sessionStorage.getItem(wish) !== null;
  sessionStorage.removeItem(wish);
  // After a reload, the page that is leaving may hold the lock a moment longer.
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 1500);
  return new Promise((resolve, reject) => {
    let held = false;
    navigator.locks
      .request("croupier", steal ? { steal } : { signal: patience.signal }, () => {
        resolve((held = true));
        return new Promise(() => {});
      })
      .catch((error) => (held ? lost() : error.name === "AbortError" ? resolve(false) : reject(error)));
  });
}

// By a reload, because the other tab may have installed a newer version meanwhile.
export function takeOver() {
  sessionStorage.setItem(wish, "");
  location.reload();
}
