// Fyne takes only ASCII from a browser's keys, and nothing from a phone's keyboard.
// So the player types into a field of the page, which the focused entry mirrors.
const field = document.querySelector("#field");

// Fyne acts on a key at once, but on a tap or on text only between frames. Keys therefore wait here while the
// program is behind, or they would reach the entry that the tap has left, and Enter would overtake the text.
const waitingKeys = [];
let behind = 0;

export function edit(text, placeholder) {
  if (document.activeElement === field) return;
  Object.assign(field, { value: text, placeholder, ariaLabel: placeholder });
  field.classList.add("open"); // iOS may refuse the focus until the field is tapped
  field.focus();
}

// Leaving the field also ends a syllable that is being composed.
export function stopEditing() {
  field.blur();
  field.classList.remove("open");
}

// Fyne cancels every key and click that reaches the document.
export function keepFromFyne(element, types) {
  for (const type of types) element.addEventListener(type, (event) => event.stopPropagation());
}

export const mouseEvents = ["mousedown", "mouseup", "mousemove", "contextmenu", "wheel"];

const isBrowsers = (event) => event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
const leavesField = (event) => !event.isComposing && ["Enter", "Escape", "Tab"].includes(event.key);

export function passTyping(canvas, app) {
  async function holdKeysDuring(work) {
    behind++;
    await new Promise(work);
    behind--;
    while (behind === 0 && waitingKeys.length > 0) replay(waitingKeys.shift());
  }

  const catchUp = () => holdKeysDuring((done) => app.findEntry(done));

  function replay(event) {
    const isText = event.type === "keydown" && document.activeElement === field && !leavesField(event);
    if (!isText) document.body.dispatchEvent(new KeyboardEvent(event.type, event));
    else if (event.key === "Backspace") document.execCommand("delete");
    else if ([...event.key].length === 1) document.execCommand("insertText", false, event.key);
  }

  function route(event) {
    if (event.target.closest?.("dialog")) return;
    const isDown = event.type === "keydown";
    if (isDown && (isBrowsers(event) || event.target === field && !leavesField(event))) {
      event.stopPropagation();
      return;
    }
    if (isDown) stopEditing();
    if (behind === 0) return;
    event.preventDefault();
    event.stopPropagation();
    waitingKeys.push(event);
  }

  field.addEventListener("input", () => holdKeysDuring((done) => app.type(field.value, done)));
  field.addEventListener("blur", () => field.classList.remove("open"));
  keepFromFyne(field, [...mouseEvents, "touchend"]);
  for (const type of ["keydown", "keyup"]) addEventListener(type, route, { capture: true });
  for (const type of ["mousedown", "touchstart"]) canvas.addEventListener(type, stopEditing);
  for (const type of ["mousedown", "mouseup", "touchend", "keydown"]) addEventListener(type, catchUp);
}
