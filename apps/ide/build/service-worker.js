// Keeps the whole site in a cache, so that it works offline after one visit. The build puts SITE above this line.

const { scope } = self.registration;
// One origin may hold the site under several paths, and each has caches of its own.
const PREFIX = `amberdeck ${scope} `;
const CACHE = PREFIX + SITE.version;
const PATIENCE_MS = 4000;
/** With these, as with 500 and above, a host says that it has no page to give. A 401 or a 403 is shown as it is. */
const NO_PAGE = [404, 408, 410, 429];

const STOPPED = `<!doctype html>
<html lang="en" style="color-scheme: dark; background: #141310; color: #e4ddcf; font: 16px/1.6 system-ui">
<meta charset="utf-8">
<meta http-equiv="refresh" content="2">
<title>amberdeck dev is not running</title>
<main style="max-width: 36em; margin: 20vh auto; padding: 0 1em">
<h1 style="color: #e6a020">amberdeck dev is not running</h1>
<p>This address shows a cart on disk. Start <code>amberdeck dev</code> on that cart again, and this page will open it,
with any edits that were waiting to be saved.
<p><a style="color: #e6a020" href="${scope}?cached">Open the projects that are kept in this browser</a>
</main>`;

async function keep(cache, path) {
  const response = await fetch(path, { cache: path.startsWith("assets/") ? "default" : "no-cache", priority: "low" });
  if (!response.ok) throw new Error(`${path} could not be fetched (${response.status})`);
  // A browser will not show a page from a response that was redirected, so it is kept as a new one.
  await cache.put(path, new Response(response.body, response));
}

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(SITE.files.map((path) => keep(cache, path)))));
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
async function cacheFirst(request, asset) {
  return (await caches.match(asset, { ignoreVary: true })) ?? fetch(request);
}

/** `?cached` opens the site, and so its projects, even when another program answers at this address. */
function wantsCached({ url, referrer }) {
  return [url, referrer].some((address) => URL.canParse(address) && new URL(address).searchParams.has("cached"));
}

async function networkFirst(request, file) {
  const cached = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  if (wantsCached(request)) return cached;
  const fresh = fetch(request).then(
    (response) => (response.status >= 500 || NO_PAGE.includes(response.status) ? cached : response),
    () => cached,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached))]);
}

/** A cart on disk is never shown from the cache, where an edit would not reach it. */
function servedOrStopped(request) {
  return fetch(request).catch(() => new Response(STOPPED, { status: 503, headers: { "Content-Type": "text/html" } }));
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  // Many hosts serve x.html as x.
  const file = [path, `${path}.html`, `${path}index.html`].find((each) => SITE.files.includes(each));
  // The page of a cart on disk has the same assets, and may want one while its server is stopped.
  const [, asset] = /^(?:private\/\w+\/)?(assets\/.*)/.exec(path) ?? [];
  if (asset) event.respondWith(cacheFirst(request, asset));
  else if (file) event.respondWith(networkFirst(request, file));
  else if (request.mode === "navigate" && /^private\/\w+\/$/.test(path)) event.respondWith(servedOrStopped(request));
});
