// Keys that go to the program although they were not pressed on its canvas, and the system's Back.
function canvas() {
  return document.getElementById("qt-shadow-container")?.shadowRoot?.querySelector("canvas");
}

/** Returns whether the program made use of it. @param {KeyboardEventInit} key */
export function press(key) {
  const [used] = ["keydown", "keyup"].map(
    (type) => canvas()?.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true })) === false,
  );
  return used;
}

export function focusCanvas() {
  canvas()?.focus();
}

// Back leaves one extra entry of the history, and does what Escape does. If that closed something, the page returns to
// the entry; adding a new one each time would make Chrome skip them all.
export function watchBack() {
  const arm = () => history.state?.armed || history.pushState({ armed: true }, "");
  addEventListener("pointerup", arm, true);
  addEventListener("keyup", (event) => event.isTrusted && arm(), true);
  addEventListener("popstate", () => {
    if (history.state?.armed) return;
    if (press({ key: "Escape", code: "Escape" })) history.forward();
    else history.back();
  });
}
