// Telling the player that something went wrong.

import { part } from "./dom.js";

/**
 * @param {unknown} problem an error or a message; empty to clear it
 * @param {HTMLElement} place
 */
export function notice(problem, place = part("notice")) {
  place.textContent = problem instanceof Error ? problem.message : String(problem);
}

let busy = false;

/**
 * Run a request. A second press while it runs does nothing, and a failure is shown.
 * @param {() => Promise<unknown>} task
 * @param {HTMLElement} [place]
 */
export async function attempt(task, place) {
  if (busy) return;
  busy = true;
  notice("", place);
  try {
    await task();
  } catch (error) {
    notice(error, place);
  } finally {
    busy = false;
  }
}
