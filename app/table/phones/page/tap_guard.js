// A double tap makes one entry, and its second touch lands on nothing that the first brought up.

const doubleTapTime = 350;
const doubleTapReach = 24;

let lastTap = { time: -Infinity, x: 0, y: 0 };
addEventListener(
  "click",
  (event) => {
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < doubleTapReach;
    if (near && event.timeStamp - lastTap.time < doubleTapTime) event.stopPropagation();
    else if (!event.target.closest("[data-repeats]"))
      lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  },
  { capture: true },
);
