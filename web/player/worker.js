// The service worker: serves one whole version of the site from a cache, so never a mix of two.
// The build puts VERSION, a hash of the site, FILES and LATER above these lines.

const FAMILY = `inquest ${registration.scope} `;
const CACHE = FAMILY + VERSION;

const isLanguage = (url) => url.startsWith(`${registration.scope}languages/`);
const earlierCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  for (const name of await earlierCaches()) {
    const used = (await (await caches.open(name)).keys()).filter(({ url }) => isLanguage(url));
    await Promise.allSettled(used.map(({ url }) => cache.add(new Request(url, { cache: "reload" }))));
  }
}

/** What is not needed before a game has been dealt. */
async function keepTheRest() {
  const cache = await caches.open(CACHE);
  await Promise.allSettled(LATER.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
}

async function activate() {
  await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(url, { cacheName: CACHE });
  if (kept) return kept;
  const response = await fetch(request);
  // A card's picture, or a language, is kept from the first time that it is used.
  if (response.ok && (isLanguage(url) || url.startsWith(`${registration.scope}pictures`))) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(url, copy)).catch(() => {});
  }
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(event.data === "keep the rest" ? keepTheRest() : skipWaiting()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
