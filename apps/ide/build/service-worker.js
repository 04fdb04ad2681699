// Keeps the whole site in a cache, so that it works offline after one visit. The build puts SITE above this line.

const { scope } = self.registration;
// One origin may hold the site under several paths, and each has caches of its own.
const PREFIX = `amberdeck ${scope} `;
const CACHE = PREFIX + SITE.version;
const PATIENCE_MS = 4000;

self.addEventListener("install", (event) => {
  const requests = SITE.files.map(
    (path) => new Request(path, { cache: path.startsWith("assets/") ? "default" : "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new version starts only once every tab of the old one has closed, as those may yet want the old one's chunks.
self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(dropOld());
});

/** An asset's name holds its hash, so any copy of it is good. */
async function cacheFirst(request) {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request, path) {
  const cached = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fetch(request).catch(() => cached), late]);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/^(index\.html)?$/, "./");
  if (path.startsWith("assets/")) event.respondWith(cacheFirst(request));
  else if (SITE.files.includes(path)) event.respondWith(networkFirst(request, path));
});
