// Keeps one whole version of the site for playing offline. The build fills in SITE.
// A new version waits until every tab of the old one is closed, or the only one asks for it.

/** @type {{static: string, hashes: Record<string, string>, languages: Record<string, string[]>}} */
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

/** From wherever is nearest and has the right bytes. @param {string} path */
async function keepFile(path) {
  const address = SCOPE + path;
  const sources = [
    () => caches.match(address),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (response && (await isRight(response, path))) {
      return (await caches.open(CACHE)).put(address, response);
    }
  }
  throw new Error(`${address} is missing or has been changed.`);
}

/** Some hosts add to a page, so it is known by the files that it names and not by a hash. */
async function keepPage() {
  const page = await (await fetch(`${SCOPE}index.html`, { cache: "reload" })).text();
  if (!page.includes(SITE.static) || !page.includes("</html>")) {
    throw new Error("index.html is not this version's.");
  }
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(SCOPE, new Response(page, { headers }));
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`zathura ${SCOPE}app-`));
}

/** English, and the languages that have been used here. */
async function isWanted(/** @type {string} */ language) {
  for (const name of await ourCaches()) {
    const words = `${name.replace("zathura ", "")}words/${language}.json`;
    if (await caches.match(words)) return true;
  }
  return language === "en";
}

async function install() {
  const paths = new Set(Object.keys(SITE.hashes));
  for (const [language, own] of Object.entries(SITE.languages)) {
    if (!(await isWanted(language))) for (const path of own) paths.delete(path);
  }
  await Promise.all([keepPage(), ...[...paths].map(keepFile)]);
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

/** @param {{data: {language?: string, takeOver?: boolean}, source: MessagePort}} message */
async function hear({ data, source }) {
  if (data.language) {
    await Promise.all([forgetOtherVersions(), ...SITE.languages[data.language].map(keepFile)]);
    return source.postMessage("kept");
  }
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(SCOPE)).length > 1) source.postMessage("other tabs");
  else await worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(hear(event));
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
};
