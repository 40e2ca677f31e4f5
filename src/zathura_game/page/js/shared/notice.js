// Telling the player that something went wrong.

import { part } from "./dom.js";

const SHOWN_MS = 20_000;
let fading = 0;

/**
 * It appears in the dialog that is on top, since that hides the page.
 * @param {unknown} problem an error or a message; empty to clear it
 */
export function notice(problem) {
  const place = [...document.querySelectorAll("dialog[open] > .problem")].at(-1) ?? part("notice");
  place.textContent = problem instanceof Error ? problem.message : String(problem);
  clearTimeout(fading);
  if (place.id === "notice") fading = setTimeout(() => place.replaceChildren(), SHOWN_MS);
}

let busy = false;

/**
 * Run a request. A second press while it runs does nothing, and a failure is shown.
 * @param {() => Promise<unknown>} task
 */
export async function attempt(task) {
  if (busy) return;
  busy = true;
  notice("");
  try {
    await task();
  } catch (error) {
    notice(error);
  } finally {
    busy = false;
  }
}
