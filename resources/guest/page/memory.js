// What outlasts a reload. A browser that refuses storage still plays, until the page is left.
const key = (name) => `madang-guest/${name}`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name))) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value ?? null));
  } catch {
    // Nothing is kept.
  }
}
