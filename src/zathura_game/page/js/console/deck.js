// The edition in the console and the cards that are out of it, as the shelf keeps them.

/** @import { Choice } from "../shelf/editions.js" */
import { changeSettings, settings } from "../shared/settings.js";
import { isChoice } from "../shelf/editions.js";

/**
 * @typedef {object} Deck
 * @property {Choice} edition
 * @property {string[]} used the ids of the cards, the latest last
 */

/** @returns {Deck | undefined} */
export function keptDeck() {
  const { edition, used } = settings.console;
  return isChoice(edition) && Array.isArray(used) ? { edition, used } : undefined;
}

/** @param {Deck} deck */
export function keepDeck({ edition, used }) {
  changeSettings({ console: { edition, used } });
}
