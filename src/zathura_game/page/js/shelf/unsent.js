// A changed edition or setting waits in localStorage until the host has it, so a closed tab or a
// host that is away loses nothing. Any tab may send it, since sending it twice changes nothing.

/** @import { Addition, SavedEdition, Setting } from "../protocol.js" */
import { host } from "../client.js";

export const UNSENT = "zathura.unsent.";
const PAUSE_MS = 300;
const RETRY_MS = 5000;

/** @typedef {{text: string, error?: unknown, addition?: Addition}} Answer with neither, it is unreadable */

/** Where storage is forbidden or full. @type {Map<string, string>} */
const unstored = new Map();
/** The host's last answer, for each key. `shelved` fires after each. @type {Map<string, Answer>} */
export const answers = new Map();
let sending = Promise.resolve();
let timer = 0;

/** @returns {Map<string, string>} */
export function unsent() {
  try {
    const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(UNSENT));
    return new Map([...stored, ...unstored]);
  } catch {
    return new Map(unstored);
  }
}

/** @param {string | null} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {SavedEdition | Setting} item
 * @param {string} name under which it waits, in place of any earlier one
 * @returns whether it would outlast the page
 */
export function keepItem(item, name = item.id) {
  const [key, text] = [UNSENT + name, JSON.stringify(item)];
  sendIn(PAUSE_MS);
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  return !unstored.has(key);
}

/** @param {string} key */
export function dropUnsent(key) {
  unstored.delete(key);
  if (unsent().has(key)) localStorage.removeItem(key);
}

/** @param {number} ms */
function sendIn(ms) {
  timer ||= setTimeout(sendAll, ms);
}

/** It never fails: what the host does not take stays unsent. */
export function sendAll() {
  clearTimeout(timer);
  timer = 0;
  sending = sending.then(async () => {
    for (const [key, text] of unsent()) await send(key, text);
  });
  return sending;
}

/** @param {string} key @param {string} text */
async function send(key, text) {
  const last = answers.get(key);
  if (last?.text === text && !last.error && !last.addition) return;
  try {
    const item = parsed(text);
    const addition = item && (await host.shelf.keep(item));
    answers.set(key, { text, addition });
    if (addition && unsent().get(key) === text) dropUnsent(key);
  } catch (error) {
    answers.set(key, { text, error });
    sendIn(RETRY_MS);
  }
  dispatchEvent(new Event("shelved"));
}

addEventListener("beforeunload", (leaving) => {
  if ([...unstored.keys()].some((key) => !key.includes("setting."))) leaving.preventDefault();
});
