// The steps of the build that need JavaScript: node in_node.js JOB PARTS [PACKAGE OUTPUT]
// Bytecode is only good for the Python that wrote it, so Pyodide itself does the compiling.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [job, parts, source, output] = process.argv.slice(2);
const installed = (path) => join(parts, "node_modules", path);
const load = (path) => import(pathToFileURL(installed(path)).href);

async function runPython(code, folders, options) {
  const { loadPyodide } = await load("pyodide/pyodide.mjs");
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, ...options });
  for (const [name, folder] of Object.entries(folders)) python.mountNodeFS(`/${name}`, folder);
  python.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  python.runPython(code);
}

async function drawIcons() {
  const { initWasm, Resvg } = await load("@resvg/resvg-wasm/index.mjs");
  await initWasm(readFileSync(installed("@resvg/resvg-wasm/index_bg.wasm")));
  const drawing = readFileSync(join(output, "icon.svg"));
  for (const size of JSON.parse(readFileSync(join(output, "sizes.json")))) {
    const picture = new Resvg(drawing, { fitTo: { mode: "width", value: size } }).render();
    writeFileSync(join(output, `${size}.png`), picture.asPng());
  }
}

try {
  if (job === "libraries") {
    await runPython("pack_libraries()", { parts });
  } else {
    const trimmed = { stdLibURL: join(parts, "stdlib.zip") };
    await runPython("pack_game()", { parts, source, output }, trimmed);
    await drawIcons();
  }
} catch (error) {
  console.error(error.message ?? error);
  process.exitCode = 1;
}
