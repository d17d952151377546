// The ways in which a game leaves and enters the page. Those that
// return a promise give null when there is nothing more to say or do.
import { askToPaste, offerToCopy } from "./dialog.js";

const upload = document.querySelector("#upload");

// Without HTTPS there is no clipboard, and a messenger's browser has one that refuses.
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    offerToCopy(text);
    return null;
  }
}

export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return askToPaste();
  }
}

export const canSend = () => Boolean(navigator.share);

export function send(url) {
  navigator.share({ url }).catch((error) => error.name === "AbortError" || offerToCopy(url));
}

export async function openFile(mostBytes) {
  upload.value = "";
  upload.click();
  await new Promise((done) => (upload.onchange = upload.oncancel = done));
  const [file] = upload.files;
  return file ? new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) : null;
}

const link = document.createElement("a");

export function saveFile(name, type, bytes) {
  URL.revokeObjectURL(link.href); // the last one; Safari reads an address some time after the click
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
}
