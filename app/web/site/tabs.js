// One tab at a time has the games.
const wish = "croupier-take-over";

/** @param {LockOptions} options @param {() => void} lost @returns {Promise<boolean>} */
function hold(options, lost) {
  return new Promise((resolve, reject) => {
    let held = false;
    navigator.locks
      .request("croupier", options, (lock) => {
        resolve((held = lock !== null));
        return held && new Promise(() => {});
      })
      .catch((error) => (held ? lost() : reject(error)));
  });
}

/** Resolves to whether this tab has them. @param {() => void} lost Another tab has taken them. */
export async function claim(lost) {
  const steal = sessionStorage.getItem(wish) !== null;
  sessionStorage.removeItem(wish);
  // After a reload, the page that is leaving may hold the lock a moment longer.
  for (let tries = 0; tries < 6; ++tries) {
    if (await hold(steal ? { steal } : { ifAvailable: true }, lost)) return true;
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  return false;
}

// By a reload, because the other tab may have installed a newer version meanwhile.
export function takeOver() {
  sessionStorage.setItem(wish, "");
  location.reload();
}
