// Whether this device may contact the site's relays. That is its own choice, so no backup holds it.

import { recall, remember } from "../shared/memory.js";

/** The build writes them into the page. */
export const RELAYS = (document.querySelector("meta[name=relays]")?.getAttribute("content") ?? "")
  .split(" ")
  .filter(Boolean);

/** `internet` fires when it changes. */
export function isInternetOn() {
  return RELAYS.length > 0 && recall("internet") === true;
}

/** @param {boolean} on */
export function switchInternet(on) {
  remember("internet", on);
  dispatchEvent(new Event("internet"));
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.endsWith(".internet")) dispatchEvent(new Event("internet"));
});
