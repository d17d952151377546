// Downloads the program behind a progress bar, runs it, and keeps it for offline use.
import { commandLine } from "./address.js";
import { connect, services } from "./program.js";
import { words } from "./words.js";

const cover = document.querySelector("#cover");
const [heading, bar, status, retry] = ["h1", "progress", "p", "button"].map((tag) => cover.querySelector(tag));

function showFailure(message) {
  status.textContent = message;
  bar.hidden = true;
  retry.hidden = false;
  cover.classList.remove("lifted");
}

function isSupported() {
  return window.WebAssembly && window.DecompressionStream && document.createElement("canvas").getContext("webgl");
}

async function download() {
  const response = await fetch(release.program);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  bar.max = release.programSize;
  const progress = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(progress);
}

// The program is shipped compressed, because a plain host would not compress it.
async function instantiate(program, go) {
  const code = program.pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(code, { headers: { "Content-Type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(response, go.importObject)).instance;
}

// The worker is handed the program, so that it does not download it a second time.
async function keepOffline(program) {
  if (!navigator.serviceWorker) return;
  if (!navigator.serviceWorker.controller) {
    const cache = await caches.open(`${new URL("./", location)} ${release.id}`);
    await cache.put(release.program, new Response(program));
  }
  await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
}

// A phone may take the graphics away from a page in the background, and Fyne
// cannot draw again. The games are saved, so starting afresh loses nothing.
function restartWhenSeen() {
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

async function start() {
  const go = new Go();
  go.argv = commandLine();
  const [toRun, toKeep] = (await download()).tee(); // it is compiled as it arrives
  const [instance, program] = await Promise.all([instantiate(toRun, go), new Response(toKeep).blob()]);
  keepOffline(program).catch((error) => console.warn("Madang will not work offline:", error));

  const app = await new Promise((started) => {
    window.madang = { ...services, started };
    go.run(instance).finally(() => showFailure(words().stopped));
  });
  const canvas = document.querySelector("canvas");
  canvas.addEventListener("webglcontextlost", restartWhenSeen);
  connect(app, canvas);
  cover.classList.add("lifted");
}

document.title = heading.textContent = words().name;
status.textContent = words().loading;
retry.textContent = words().retry;
retry.onclick = () => location.reload();

if (isSupported()) {
  start().catch((error) => {
    console.error(error);
    showFailure(words().notLoaded);
  });
} else {
  showFailure(words().unsupported);
}
