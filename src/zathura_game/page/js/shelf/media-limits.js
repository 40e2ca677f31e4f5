// Which photos and voices from a file are sound, and which of those here are still wanted.

/** @import { Medium } from "./media.js" */
import { isPhoto } from "../cards/photos.js";
import { MAX_SECONDS, RATE } from "../sound/recordings.js";
import { allMedia, eraseMedia } from "./media.js";

const LONGEST = { photo: 300_000, voice: (4 * RATE * MAX_SECONDS) / 3 };
// For so long after its edition has changed, Undo in any tab can bring one back.
const GRACE_SECONDS = 3600;

/** @param {any} value @returns {Promise<Medium | undefined>} with nothing that it should not have */
export async function checkedMedium(value) {
  const { kind, format, card, data, changed, edition } = value ?? {};
  const isWord = (/** @type {unknown} */ id) => typeof id === "string" && /^[\w-]{0,100}$/.test(id);
  if (kind !== "photo" && kind !== "voice") return undefined;
  const longest = LONGEST[/** @type {Medium["kind"]} */ (kind)];
  const isSound =
    format === 1 &&
    isWord(card) &&
    isWord(edition) &&
    Number.isFinite(changed) &&
    typeof data === "string" &&
    data.length <= longest &&
    data.length % 4 === 0 &&
    /^[A-Za-z0-9+/]{2,}={0,2}$/.test(data) &&
    (kind === "voice" || (await isPhoto(data)));
  return isSound ? { kind, format, card, data, changed, edition } : undefined;
}

/** @param {unknown} id */
function familyOf(id) {
  return String(id).split("-")[0];
}

/**
 * It was taken off its card. One whose edition is missing stays, since a server may have lost sight of that.
 * @param {any[]} editions items from the shelf, which may be damaged
 * @param {string} [erased] the id of one that is gone for good
 * @returns {(medium: Medium) => boolean}
 */
export function discardedFrom(editions, erased) {
  const ids = new Set([erased, ...editions.map((each) => each?.id)].map(familyOf));
  const decks = editions.map((each) => each?.edition?.cards).filter(Array.isArray);
  const cards = new Set(decks.flat().map((card) => card?.id));
  return ({ edition, card }) => ids.has(familyOf(edition)) && !cards.has(card);
}

/** @param {{id: string, changed: number}[]} editions all that there are @param {string} [erased] */
export async function tidyMedia(editions, erased) {
  const lately = Date.now() / 1000 - GRACE_SECONDS;
  const busy = new Set(
    editions.filter(({ changed }) => changed > lately).map(({ id }) => familyOf(id)),
  );
  const isGone = (/** @type {Medium} */ { edition, changed }) =>
    erased
      ? familyOf(edition) === familyOf(erased)
      : changed < lately && !busy.has(familyOf(edition));
  await eraseMedia((await allMedia()).filter(discardedFrom(editions, erased)).filter(isGone));
}
