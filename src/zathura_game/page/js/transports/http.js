// Talking to the server over HTTP.

import { kept } from "../client.js";
import { withdraw } from "../shared/notice.js";
import { loaded, Problem } from "../shared/problem.js";
import { language, tr } from "../shared/words.js";
import { parsed } from "../shelf/unsent.js";

/** Where the site starts, whatever path it is served under. */
const ROOT = new URL("../../../", import.meta.url);
const PATIENCE_MS = 30_000;
const NEEDS_PASSPHRASE = 401;
const TOO_LARGE = 413;
const KNOCK_MS = 3000;

let isAwaited = false;

/** @param {string} path */
export function address(path) {
  return new URL(path, ROOT).href;
}

/** @param {string} path */
export function apiAddress(path) {
  const url = new URL(`api/${path}`, ROOT);
  url.searchParams.set("lang", language);
  return url.href;
}

/**
 * The whole answer, unless it takes too long.
 * @param {string} url
 * @param {number} ms
 * @param {RequestInit} [init]
 */
async function fetchWithin(url, ms, init) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ms);
  try {
    const response = await fetch(url, { ...init, signal: patience.signal });
    const { ok, status, headers } = response;
    return { ok, status, headers, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] a file is sent as it is, and anything else as JSON
 * @param {boolean} mayAsk for the passphrase
 * @returns {ReturnType<typeof fetchWithin>}
 */
export async function answerTo(method, path, body, mayAsk = true) {
  const init = { method, body: body instanceof Blob ? body : JSON.stringify(body) };
  const answer = await fetchWithin(apiAddress(path), PATIENCE_MS, init).catch(() => undefined);
  if (answer?.ok) return answer;
  const refusal = parsed(answer?.text ?? "");
  if (typeof refusal?.detail === "string") {
    const needsIt = mayAsk && answer?.status === NEEDS_PASSPHRASE;
    if (needsIt && (await givePassphrase(refusal.detail))) return answerTo(method, path, body);
    throw Problem.from(refusal);
  }
  // A proxy's own answer comes with no words of ours.
  if (answer?.status === TOO_LARGE)
    throw new Problem(tr("That file is too large for this server."));
  const silence = tr("Zathura is not answering. Is it still running? Start it, then try again.");
  awaitReturn(silence);
  throw new Problem(silence);
}

/** With its disk full it is unhealthy, and can still show a game. */
export async function isAnswering() {
  const answer = await fetchWithin(address("healthz"), KNOCK_MS).catch(() => undefined);
  return Boolean(answer?.text.includes('"app"'));
}

/** @param {string} complaint taken back then */
async function awaitReturn(complaint) {
  if (isAwaited) return;
  isAwaited = true;
  do await new Promise((resolve) => setTimeout(resolve, KNOCK_MS));
  while (document.hidden || !(await isAnswering()));
  isAwaited = false;
  withdraw(complaint);
  dispatchEvent(new Event("reachable"));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  return parsed((await answerTo(method, path, body)).text);
}

/** @param {string} why */
async function givePassphrase(why) {
  await requireCookies();
  const { askForPassphrase } = await loaded(import("../server/passphrase.js"));
  return askForPassphrase(why, (text) => request("POST", "passphrase", { text }));
}

/** A seat belongs to a cookie, so without one it would be lost as soon as it was taken. */
export const requireCookies = kept(() => request("GET", "cookie"));

/**
 * A request that seats this browser.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<string>} the table's id
 */
export async function takeSeat(path, body) {
  await requireCookies();
  return (await request("POST", path, body)).id;
}
