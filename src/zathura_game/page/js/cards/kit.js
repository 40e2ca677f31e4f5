// Fetching the drawings in cards/, which nothing waits for. docs/card-pictures.md says how to draw.

import { press } from "./press.js";

const SHEETS = [
  // The parts.
  "backdrops",
  "children",
  "villains",
  "creatures",
  "things",
  // The pictures that are made of them.
  "effects",
  "standard",
];

/** @type {Promise<void> | undefined} */
let fetching;

/** It never rejects. After a failure, the next call tries again. */
export function fetchKit() {
  fetching ??= Promise.all(SHEETS.map(fetchSheet))
    .then((sheets) => document.body.append(press(sheets)))
    .catch(() => {
      fetching = undefined;
    });
  return fetching;
}

/** @param {string} name */
async function fetchSheet(name) {
  const response = await fetch(new URL(`../../cards/${name}.svg`, import.meta.url));
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  if (!response.ok || sheet.querySelector("parsererror")) throw new Error(`No ${name}.svg`);
  return sheet.documentElement;
}
