// Talking to the server over HTTP.

/** Where the site starts, whatever path it is served under. */
const ROOT = new URL("../../../", import.meta.url);
const PATIENCE_MS = 30_000;

/** @param {string} path */
export function address(path) {
  return new URL(path, ROOT).href;
}

/**
 * Resolves to the JSON answer, or throws an error whose message is fit to show.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] a file is sent as it is, and anything else as JSON
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const response = await fetch(address(`api/${path}`), {
    method,
    signal: AbortSignal.timeout(PATIENCE_MS),
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("Zathura is not answering. Is it still running? Start it, then try again.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  // A proxy's own refusal comes with no words of ours.
  if (!answer && response.status === 413)
    throw new Error("That file is too large for this server.");
  throw new Error(answer?.detail ?? `Something went wrong (${response.status}). Please try again.`);
}

/** @param {string} tableId */
export async function fetchRecord(tableId) {
  return new Blob([JSON.stringify(await request("GET", `tables/${tableId}/record`))]);
}

/**
 * Resolves only if the player comes back, so that a second press cannot make a second game.
 * @param {{id: string}} table
 */
export function goTo(table) {
  location.assign(address(`games/${table.id}`));
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
