// What the page asks of the device: a lit screen, and storage that lasts.
import { tell } from "./dialog.js";
import { words } from "./words.js";

let lock = Promise.resolve();

// The browser lets go of the lock when the page is hidden, and refuses it to save a low battery.
export function keepAwake(awake) {
  lock = lock.then(async (held) => {
    if (!awake) return held?.release();
    return held && !held.released ? held : navigator.wakeLock?.request("screen");
  }).catch(() => {});
}

// Firefox puts the question to the player, so it waits until someone plays.
export function askForLastingStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

export function adviseHomeScreen() {
  const told = "madang-home-screen-advice";
  const isSafari = /Version\/.*Safari/.test(navigator.userAgent) && !/Android/.test(navigator.userAgent);
  if (!isSafari || matchMedia("(display-mode: standalone)").matches) return;
  try {
    if (localStorage.getItem(told)) return;
    localStorage.setItem(told, "1");
  } catch {
    return; // nothing is stored that could be erased
  }
  tell(words().homeScreen);
}
