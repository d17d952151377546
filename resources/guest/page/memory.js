// What outlasts a reload, and is shared by the browser's tabs. A browser that refuses storage
// still plays, until the page is left.
const key = (name) => `madang-guest/${name}`;
const unstored = new Map();

export function recall(name) {
  try {
    return unstored.has(name) ? unstored.get(name) : JSON.parse(localStorage.getItem(key(name))) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value ?? null));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

// onRemembered tells of a value that another tab has changed.
export function onRemembered(name, changed) {
  addEventListener("storage", (change) => change.key === key(name) && changed());
}
