// The service worker: serves one whole version of the site from a cache, so never a mix of two.
// The build puts VERSION, a hash of the site, and FILES above these lines.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const FAMILY = `inquest ${SITE} `;
const CACHE = FAMILY + VERSION;
const KEPT_ONCE_USED = ["languages/", "pictures/", "glyphs/"];

/** @param {string} url */
const isKeptOnceUsed = (url) => KEPT_ONCE_USED.some((folder) => url.startsWith(SITE + folder));
/** @param {string} url */
const afresh = (url) => new Request(url, { cache: "reload" });

async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(afresh));
  for (const name of await earlierCaches()) {
    const kept = await (await caches.open(name)).keys();
    const used = kept.map(({ url }) => url).filter(isKeptOnceUsed);
    await Promise.allSettled(used.map((url) => cache.add(afresh(url))));
  }
}

async function activate() {
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(url, { cacheName: CACHE });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && isKeptOnceUsed(url)) {
    const copy = response.clone();
    const keeping = caches.open(CACHE).then((cache) => cache.put(url, copy));
    keeping.catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
