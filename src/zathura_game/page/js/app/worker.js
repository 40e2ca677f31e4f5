// Runs Python, and answers one call at a time. transports/worker.js is the other end.

const STATIC = new URL("../../", import.meta.url);
const WASM_GC_EXPORTS = ["JsvError_Check", "trampoline_call"];
const SMALL_MODULE_BYTES = 4096;
const fetchFile = fetch.bind(globalThis);

/** @typedef {{python: string, sizes: Record<string, number>, lock: object}} Build */

/** @param {string} path */
async function get(path) {
  const response = await fetchFile(new URL(path, STATIC));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/**
 * The contents of a gzipped file.
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function download(path, count = () => {}) {
  const reader = /** @type {ReadableStream} */ ((await get(path)).body).getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  const packed = /** @type {ReadableStream} */ (new Response(new Blob(chunks)).body);
  const contents = await new Response(
    packed.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  // Where the service worker will look, so that a first visit downloads nothing twice.
  keep(new URL(path, STATIC), new Blob(chunks)).catch(() => {});
  return contents;
}

/** @param {URL} address @param {Blob} file */
async function keep(address, file) {
  const cache = await caches.open(`zathura ${STATIC}`);
  if (!(await cache.match(address))) await cache.put(address, new Response(file));
}

/**
 * Pyodide tries two small modules of wasm-gc, and does without each if it will not compile. On
 * iOS 18 they do compile, and then hang or crash the tab (pyodide issues 5428 and 5670). A worker
 * cannot tell an iPad from a Mac, so no WebKit gets them.
 * @returns {string[]} filled with the name that each is known by, as it is refused
 */
function withholdWasmGc() {
  /** @type {string[]} */
  const withheld = [];
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrom(e|ium)\//.test(navigator.userAgent))
    return withheld;
  const refuse = (/** @type {any} */ bytes) => {
    const text = bytes.byteLength < SMALL_MODULE_BYTES ? new TextDecoder().decode(bytes) : "";
    const name = WASM_GC_EXPORTS.find((each) => text.includes(each));
    if (name && withheld.push(name)) throw new WebAssembly.CompileError("wasm-gc is withheld.");
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(refuse(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(refuse(bytes)) });
  return withheld;
}

async function boot() {
  /** @type {Build} */
  const build = await (await get("build.json")).json();
  const paths = [`${build.python}wasm.bin`, `${build.python}stdlib.bin`, "game.bin"];
  const total = paths.reduce((sum, path) => sum + build.sizes[path], 0);
  let [arrived, told] = [0, 0];
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    const percent = Math.floor((100 * arrived) / total);
    if (percent > told) postMessage({ percent: (told = percent) });
  };
  const indexURL = new URL(build.python, STATIC).href;
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, stdlib, game] = await Promise.all(
    [
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
      ...paths.map((path) => download(path, count)),
    ],
  );
  const pyodide = await withFiles(wasm, stdlib, () =>
    loadPyodide({ indexURL, createPyodideModule, lockFileContents: build.lock }),
  );
  install(pyodide, game, "/game");
  return { build, pyodide, answer: pyodide.pyimport("zathura_game.app.calls").answer };
}

/** @param {any} pyodide @param {ArrayBuffer} archive @param {string} folder */
function install(pyodide, archive, folder) {
  pyodide.unpackArchive(archive, "zip", { extractDir: folder });
  pyodide.runPython(`import sys; sys.path.append("${folder}")`);
}

/**
 * Pyodide can only fetch its two large files, so while it loads, fetching hands them over.
 * @param {ArrayBuffer} wasm
 * @param {ArrayBuffer} stdlib
 * @param {() => Promise<any>} load
 */
async function withFiles(wasm, stdlib, load) {
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  // Told of a failure here, Pyodide only logs it and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (...given) => {
        const instance = instantiate(...given);
        instance.catch(reject);
        return instance;
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetchFile;
    WebAssembly.instantiateStreaming = instantiate;
  }
}

const withheld = withholdWasmGc();
const booted = boot();
const spoken = new Set(["en"]);

/** @param {string} language */
async function learn(language) {
  const { pyodide } = await booted;
  const catalogue = await (await get(`words/${language}.mo`)).arrayBuffer();
  const folder = "/game/zathura_game/words/locale";
  pyodide.FS.mkdirTree(folder);
  pyodide.FS.writeFile(`${folder}/${language}.mo`, new Uint8Array(catalogue));
  spoken.add(language);
}

async function addValidator() {
  const { build, pyodide } = await booted;
  install(pyodide, await download(`${build.python}validator.bin`), "/validator");
}

/** @param {{name: string, given: string, language: string, file?: ArrayBuffer, aside: boolean}} call */
async function reply({ name, given, language, file, aside }) {
  const { pyodide, answer } = await booted;
  if (!spoken.has(language)) await learn(language);
  const ask = () => {
    const buffer = file && pyodide.toPy(file);
    try {
      return JSON.parse(answer(name, given, language, aside, buffer));
    } finally {
      buffer?.destroy();
    }
  };
  const first = ask();
  if (!first.aside || !aside) return first;
  await addValidator();
  return ask();
}

/** @param {any} error */
function fail(error) {
  postMessage({ failure: String(error?.stack ?? error), inPython: error?.name === "PythonError" });
}

let queue = booted.then(() => postMessage({ ready: true, withheld }), fail);
addEventListener("message", ({ data }) => {
  queue = queue
    .then(() => reply(data))
    .then((answer) => postMessage({ answer }))
    .catch(fail);
});
