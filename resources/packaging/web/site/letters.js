// Fyne's browser driver names no letter key, so it cannot say which one came up. They go straight to the program.
export function passLetters(app) {
  const down = new Map();
  document.addEventListener("keydown", ({ code, key, repeat }) => {
    // In a layout that is not Latin, a key has the name of its place.
    const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key([A-Z])$/.exec(code)?.[1];
    if (!name || repeat) return;
    down.set(code, name);
    app.letter(name, true);
  });
  document.addEventListener("keyup", ({ code }) => {
    if (down.has(code)) app.letter(down.get(code), false);
    down.delete(code);
  });
}
