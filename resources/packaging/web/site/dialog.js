// The page's own dialog, for text that the browser must select or paste.
import { keepFromFyne, mouseEvents } from "./typing.js";
import { words } from "./words.js";

export const dialog = document.querySelector("dialog");
const [notice, area, cancel, ok] = ["p", "textarea", "[value=cancel]", "[value=ok]"].map((part) => dialog.querySelector(part));
keepFromFyne(dialog, [...mouseEvents, "keydown", "keyup"]);

function show(message, { text, asks = false } = {}) {
  notice.textContent = message;
  Object.assign(area, { value: text ?? "", hidden: text === undefined, readOnly: !asks });
  Object.assign(cancel, { textContent: words().cancel, hidden: !asks });
  ok.textContent = asks ? words().open : words().ok;
  dialog.returnValue = "";
  dialog.showModal();
  dialog.dispatchEvent(new Event("open"));
  area.select();
  return new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
}

export const tell = (message) => show(message);

export const offerToCopy = (text) => show(words().copy, { text });

// Returns null if the player cancels.
export async function askToPaste() {
  await show(words().paste, { text: "", asks: true });
  return dialog.returnValue === "ok" ? area.value : null;
}
