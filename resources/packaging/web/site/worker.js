// Serves one whole release from a cache. A new release is downloaded in the
// background and takes over only when all of it has arrived.
importScripts("release.js");

// Other sites on the same host share the caches, so ours are named after our path.
const prefix = `${registration.scope} `;
const current = prefix + release.id;

async function install() {
  const cache = await caches.open(current);
  const files = (await cache.match(release.program)) ? release.files : [...release.files, release.program];
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await caches.match(address, { cacheName: current, ignoreSearch: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
