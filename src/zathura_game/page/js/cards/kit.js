// Fetching the drawings in cards/, which nothing waits for. docs/page.md says how to draw.

import { drawingOf, stock } from "./press.js";

const SHEETS = {
  standard: ["backdrops", "children", "villains", "creatures", "things", "effects", "standard"],
  expedition: ["expedition-creatures", "expedition-things", "expedition", "missions"],
};

/** @type {Map<string[], Promise<boolean>>} */
const fetching = new Map();

/**
 * The standard sheets, and the expedition's only if one of these pictures is not on them.
 * It never rejects. After a failure, the next call tries again.
 * @param {(string | undefined)[]} pictureIds
 */
export async function fetchKit(pictureIds = []) {
  if (!(await fetchSheets(SHEETS.standard))) return;
  if (pictureIds.some((id) => id && !drawingOf(`card-${id}`))) await fetchSheets(SHEETS.expedition);
}

/** Whether they have come. @param {string[]} names */
function fetchSheets(names) {
  const fetched =
    fetching.get(names) ??
    Promise.all(names.map(fetchSheet))
      .then((sheets) => {
        sheets.forEach(stock);
        return true;
      })
      .catch(() => {
        fetching.delete(names);
        return false;
      });
  fetching.set(names, fetched);
  return fetched;
}

/** @param {string} name */
async function fetchSheet(name) {
  const response = await fetch(new URL(`../../cards/${name}.svg`, import.meta.url));
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  if (!response.ok || sheet.querySelector("parsererror")) throw new Error(`No ${name}.svg`);
  return sheet.documentElement;
}
