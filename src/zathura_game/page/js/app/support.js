// Whether this browser can run Pyodide, found out before anything large is downloaded.

// A module with one function type that takes an `externref`, and one exception tag.
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

function hasModuleWorkers() {
  let asked = false;
  const options = {
    /** @returns {WorkerType} */
    get type() {
      asked = true;
      throw new Error("That is all that was wanted: no worker is started.");
    },
  };
  try {
    new Worker(import.meta.url, options).terminate();
  } catch {}
  return asked;
}

export function canRunPython() {
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(PROBE)) &&
    // Safari got this together with the newest syntax that Pyodide uses.
    typeof DecompressionStream === "function" &&
    hasModuleWorkers()
  );
}
