// Fyne's browser driver knows a mouse and a Latin keyboard. This adds what a phone has.
import { words } from "./words.js";

const field = document.querySelector("#dummyEntry");

export function connectInput(canvas) {
  passTouchesAsMouse(canvas);
  passHidingAsBlur();
  passBackAsEscape(canvas);
  keepTypingInField(canvas);
  keepBrowserShortcuts();
}

function passTouchesAsMouse(canvas) {
  const nowhere = { clientX: -1, clientY: -1 };
  const send = (type, { clientX, clientY }) =>
    canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true }));
  let finger = null;
  const lift = (at) => {
    finger = null;
    send("mouseup", at);
    send("mousemove", nowhere); // or the button would stay lit as if hovered
  };
  const listen = (type, handle) =>
    canvas.addEventListener(type, (event) => {
      if (event.cancelable) event.preventDefault(); // or the browser would add a click of its own
      for (const touch of event.changedTouches) handle(touch);
    }, { passive: false });

  // There is one mouse, so the newest finger takes over: two thumbs overlap on the direction pad.
  listen("touchstart", (touch) => {
    if (finger !== null) lift(touch);
    finger = touch.identifier;
    send("mousemove", touch);
    send("mousedown", touch);
  });
  listen("touchmove", (touch) => touch.identifier === finger && send("mousemove", touch));
  listen("touchend", (touch) => touch.identifier === finger && lift(touch));
  listen("touchcancel", (touch) => {
    if (touch.identifier !== finger) return;
    send("mousemove", nowhere); // so that it is no tap
    lift(touch);
  });
}

// Fyne ignores a blur unless a focus came before it, and a phone may send neither.
function passHidingAsBlur() {
  const report = () => window.dispatchEvent(new Event(document.hidden ? "blur" : "focus"));
  document.addEventListener("visibilitychange", report);
  document.addEventListener("pointerdown", () => window.dispatchEvent(new Event("focus")));
  report();
}

// After a touch, Back goes up one level. A second Back in a row leaves the page.
function passBackAsEscape(canvas) {
  canvas.addEventListener("touchend", () => {
    if (!history.state) history.pushState("playing", "");
  });
  window.addEventListener("popstate", () => {
    if (history.state) return;
    for (const type of ["keydown", "keyup"]) {
      document.dispatchEvent(new KeyboardEvent(type, { key: "Escape", keyCode: 27 }));
    }
  });
}

// Fyne cancels every key and click that reaches the document, which would leave
// the field without Hangul, selection or paste. The program mirrors its text.
function keepTypingInField(canvas) {
  field.addEventListener("keydown", (event) => {
    const leaves = !event.isComposing && ["Enter", "Escape", "Tab"].includes(event.key);
    if (leaves) field.blur();
    else event.stopPropagation();
  });
  for (const type of ["mousedown", "mousemove", "contextmenu"]) {
    field.addEventListener(type, (event) => event.stopPropagation());
  }
  canvas.addEventListener("mousedown", () => field.blur());
}

function keepBrowserShortcuts() {
  window.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key)) event.stopPropagation();
  }, { capture: true });
}

// A page served without HTTPS has no clipboard, and Fyne would crash on that.
navigator.clipboard ??= {
  readText: async () => prompt(words.paste),
  async writeText(text) {
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.prepend(area);
    area.select();
    document.execCommand("copy");
    area.remove();
  },
};
