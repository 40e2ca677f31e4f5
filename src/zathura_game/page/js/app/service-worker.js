// Keeps one whole version of the site for playing offline. The build fills in SITE.
// A new version waits until every tab of the old one is closed, or the only one asks for it.

/** @type {{static: string, hashes: Record<string, string>}} */
const SITE = JSON.parse("{{site}}");

/** The page's types know nothing of service workers. @type {any} */
const worker = self;
/** @type {string} */
const SCOPE = worker.registration.scope;
const CACHE = `zathura ${SCOPE}${SITE.static}`;

/** @param {Response | undefined} response @param {string} path */
async function isRight(response, path) {
  if (!response?.ok) return false;
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const digits = [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("") === SITE.hashes[path];
}

/** From wherever is nearest and has the right bytes. @param {Cache} cache @param {string} path */
async function keepFile(cache, path) {
  const address = SCOPE + path;
  if (await isRight(await cache.match(address, { ignoreVary: true }), path)) return;
  const sources = [
    () => caches.match(address),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    if (response && (await isRight(response, path))) return cache.put(address, response);
  }
  await cache.delete(address);
  throw new Error(`${address} is missing or has been changed.`);
}

/** Some hosts add to a page, so it is known by the files that it names and not by a hash. @param {Cache} cache */
async function keepPage(cache) {
  const isOurs = (page = "") => page.includes(SITE.static) && page.includes("</html>");
  if (isOurs(await (await cache.match(SCOPE))?.text())) return;
  const page = await (await fetch(`${SCOPE}index.html`, { cache: "reload" })).text();
  if (!isOurs(page)) throw new Error("index.html is not this version's.");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(SCOPE, new Response(page, { headers }));
}

/** Every language too, since this version's will be gone from the site once there is a newer one. */
async function keepEverything() {
  const cache = await caches.open(CACHE);
  const files = Object.keys(SITE.hashes).map((path) => keepFile(cache, path));
  const all = [keepPage(cache), ...files];
  await Promise.allSettled(all);
  await Promise.all(all);
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`zathura ${SCOPE}app-`));
}

async function forgetOtherVersions() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const { installing, waiting } = worker.registration;
  // One of them may be a newer version's.
  if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const [address] = request.url.split(/[?#]/);
  const wanted = address === `${SCOPE}index.html` ? SCOPE : address;
  const options = { cacheName: CACHE, ignoreVary: true };
  return (await caches.match(wanted, options).catch(() => undefined)) ?? fetch(request);
}

/** @param {{data: "check" | {takeOver: true}, source: MessagePort}} message */
async function hear({ data, source }) {
  if (data === "check") {
    // Any site on this origin may have emptied the cache.
    const isKept = await keepEverything().then(
      () => true,
      () => false,
    );
    if (isKept) await forgetOtherVersions();
    return source.postMessage({ isKept });
  }
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length > 1) source.postMessage("other tabs");
  else await worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepEverything());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(hear(event));
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
};
