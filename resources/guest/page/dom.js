// Elements are made here and never parsed from text, so that a name cannot become markup.
export const byId = (id) => document.getElementById(id);

const isThere = (child) => child !== undefined && child !== null && child !== false && child !== "";

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(isThere));
  return element;
}

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// classes adds to some classes each name whose value holds.
export const classes = (always, some) => [always, ...Object.keys(some).filter((name) => some[name])].join(" ");

export const use = (id, attributes = {}) => svg("use", { href: `#${id}`, ...attributes });

// A key says what a button does: two buttons that are alike in all else differ in it.
export function button(key, onPress, attributes, ...children) {
  const element = html("button", { type: "button", "data-key": key, ...attributes }, children);
  element.addEventListener("click", onPress);
  return element;
}

// fill keeps each child that has not changed, so that a press under way, the
// focus and a screen reader's place outlast news of something else.
export function fill(parent, ...children) {
  const old = [...parent.children];
  const wanted = children.flat(Infinity).filter(isThere)
    .map((child) => old.find((kept) => kept.isEqualNode(child)) ?? child);
  for (const child of old) {
    if (!wanted.includes(child)) child.remove();
  }
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

// write leaves the same text alone, which a screen reader would read out again.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
