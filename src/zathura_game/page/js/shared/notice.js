// Telling the player that something has happened, or gone wrong.

import { part } from "./dom.js";
import { Problem } from "./problem.js";
import { tr } from "./words.js";

const SHOWN_MS = 20_000;
let fading = 0;
/** The last sentence that told of a failure. */
let complaint = "";

/**
 * It appears in the dialog that is on top, since that hides the page.
 * @param {string} sentence empty to clear it
 */
export function notice(sentence) {
  const place = [...document.querySelectorAll("dialog[open] .notice")].at(-1) ?? part("notice");
  place.textContent = sentence;
  if (place.id !== "notice") return;
  clearTimeout(fading);
  fading = setTimeout(() => place.replaceChildren(), SHOWN_MS);
}

/** Wherever it is still on show. @param {string} sentence */
export function withdraw(sentence) {
  for (const place of document.querySelectorAll("#notice, .notice")) {
    if (place.textContent === sentence) place.replaceChildren();
  }
}

// Whoever types is mending what was refused.
addEventListener("input", () => withdraw(complaint));

/** It stays, on the page and in every dialog, until it is cleared. @param {string} sentence */
export function showLineTrouble(sentence) {
  for (const place of document.querySelectorAll(".line-trouble")) {
    if (place.textContent !== sentence) place.textContent = sentence;
  }
}

/** A browser's own errors mean nothing to a player. @param {unknown} error */
export function sentenceFor(error) {
  if (error instanceof Problem) return error.message;
  reportError(error);
  return tr("Something went wrong. Reload the page, and try again.");
}

/**
 * Run a request, and show it if it fails.
 * @param {() => unknown} task
 */
export async function attempt(task) {
  try {
    await task();
  } catch (error) {
    notice((complaint = sentenceFor(error)));
  }
}

/**
 * A control's job. A second press while it runs does nothing, but other controls still work.
 * @param {() => unknown} task
 */
export function attempting(task) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    notice("");
    await attempt(task);
    busy = false;
  };
}
