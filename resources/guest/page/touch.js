// Flicks, the second half of a double tap, and the focus.
const doubleTap = { time: 450, reach: 32 };
const flickLength = 40;

export const isDoubleTap = (last, tap) => tap.timeStamp - last?.timeStamp < doubleTap.time &&
  Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < doubleTap.reach;

// The second tap would land on whatever the first one brought up. Keys are not delayed.
export function dropDoubleTaps() {
  let last;
  addEventListener("click", (tap) => {
    if (tap.detail === 0 || !tap.target.closest("button")) return;
    if (isDoubleTap(last, tap)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    last = tap;
  }, true);
}

export function onFlickUp(area, flicked) {
  let start;
  area.addEventListener("pointerdown", (press) => (start = press));
  addEventListener("pointerup", (lift) => {
    if (start?.pointerId !== lift.pointerId) return;
    const rise = start.clientY - lift.clientY;
    const drift = Math.abs(start.clientX - lift.clientX);
    start = undefined;
    if (rise > flickLength && rise > drift) flicked();
  });
}

let lastPress;
addEventListener("click", (press) => (lastPress = press), true);

// keepFocus moves on to the next thing to press, when the button that a key pressed has gone.
export function keepFocus(area) {
  if (lastPress?.detail !== 0 || document.activeElement !== document.body) return;
  area.querySelector("button:not([aria-disabled])")?.focus({ preventScroll: true });
}
