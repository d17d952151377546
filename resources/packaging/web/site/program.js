// Joins the page to the program. Its side is widgets/internal/site and widgets/internal/platform.
import { linkTo } from "./address.js";
import { adviseHomeScreen, askForLastingStorage, keepAwake } from "./device.js";
import { dialog } from "./dialog.js";
import { passLetters } from "./letters.js";
import { Levels } from "./levels.js";
import * as sharing from "./sharing.js";
import { passTouches } from "./touch.js";
import { edit, passTyping, stopEditing } from "./typing.js";

let screen, levels;

// One tap may pass through several screens, and only the last one counts.
function shown(next) {
  screen = next;
  queueMicrotask(() => {
    look.follow(screen);
    keepAwake(screen.awake);
    levels?.follow();
  });
}

// What the program calls.
export const services = { ...sharing, linkTo, edit, stopEditing, shown };

export function connect(app, canvas) {
  window.madang.describe = app.describe;
  passTouches(canvas, app);
  passTyping(canvas, app);
  passLetters(app);
  passHistory(app);
  document.addEventListener("visibilitychange", () => app.setHidden(document.hidden));
  app.setHidden(document.hidden);
  canvas.addEventListener("pointerup", askForLastingStorage, { once: true });
  adviseHomeScreen();
}

// The page's dialog is one more level.
function passHistory(app) {
  levels = new Levels({
    level: () => screen.level + Number(dialog.open),
    language: () => screen.language,
    back: () => (dialog.open ? dialog.close() : new Promise((done) => app.back(done))),
    open(game) {
      dialog.close();
      return new Promise((done) => app.open(game, done));
    },
  });
  for (const type of ["open", "close"]) dialog.addEventListener(type, () => levels.follow());
}
