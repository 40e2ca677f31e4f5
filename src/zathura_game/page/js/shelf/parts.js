// A backup goes to the host in small parts, each of which is a backup too.

import { textOf } from "../shared/files.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { parsed } from "./unsent.js";

const FORMAT = 2;
// Those of format 1 have games and drafts, in place of items.
const LISTS = ["items", "games", "drafts"];
const A_PART = { items: 40, characters: 1_000_000 };
const MOST_NESTED = 20;

/** @typedef {{kind: string, format: number} & Record<string, unknown>} Backup */

/** Anything deeper is no item, and would overflow a stack. @param {unknown} value @returns {boolean} */
export function isShallow(value, depth = MOST_NESTED) {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((each) => isShallow(each, depth - 1));
}

/** @param {unknown[]} items @returns {Backup} */
export function backupOf(items) {
  const sendable = items.map((item) => (isShallow(item) ? item : null));
  return { kind: "zathura-backup", format: FORMAT, items: sendable };
}

/** @param {Backup} backup @returns {any[]} */
export function entriesOf(backup) {
  return LISTS.flatMap((list) => (Array.isArray(backup[list]) ? backup[list] : []));
}

/** The host judges each, even one with nothing in it. No part has a photo or a voice. @param {File} file */
export async function partsOf(file) {
  const whole = await read(file);
  /** @returns {Backup & Record<string, any>} */
  const blank = () => ({
    kind: whole.kind,
    format: whole.format,
    items: [],
    games: [],
    drafts: [],
  });
  const parts = [blank()];
  let size = 0;
  for (const list of LISTS.filter((each) => Array.isArray(whole[each]))) {
    /** @type {any[]} */
    const entries = whole[list].map((/** @type {any} */ each) => (isShallow(each) ? each : null));
    // Copies that went two ways stay together.
    entries.sort((one, other) => String(one?.id).localeCompare(String(other?.id), "en"));
    for (const entry of entries) {
      const { length } = JSON.stringify(entry);
      const count = entriesOf(parts[parts.length - 1]).length;
      if (count >= A_PART.items || (count && size + length > A_PART.characters)) {
        parts.push(blank());
        size = 0;
      }
      parts[parts.length - 1][list].push(entry);
      size += length;
    }
  }
  return { parts, media: Array.isArray(whole.media) ? whole.media : [] };
}

/** @param {File} file */
async function read(file) {
  const whole = parsed(await textOf(file));
  if (whole?.kind === "zathura-backup" && Number.isInteger(whole.format)) return whole;
  throw new Problem(tr("That file is not a Zathura backup, or not all of one. Check the file."));
}
