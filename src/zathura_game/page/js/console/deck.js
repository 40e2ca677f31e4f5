// The edition in the console and the cards that are out of it, as this browser keeps them.

/** @import { Edition } from "../protocol.js" */
import { recall, remember } from "../shared/memory.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";

/**
 * @typedef {object} Deck
 * @property {string | Edition} edition
 * @property {string[]} used the ids of the cards, the latest last
 */

export const KEY = "console";
const FORMAT = 1;

/** Read afresh each time, since another tab may have taken a card. @returns {Deck | undefined} */
export function keptDeck() {
  const { format, edition, used } = recall(KEY) ?? {};
  if (format > FORMAT) {
    throw new Problem(
      tr(
        "A newer Zathura kept this console's cards. Reload the page to carry on, or choose an edition to start again.",
      ),
    );
  }
  return edition && Array.isArray(used) ? { edition, used } : undefined;
}

/** @param {Deck} deck */
export function keepDeck({ edition, used }) {
  remember(KEY, { format: FORMAT, edition, used });
}
