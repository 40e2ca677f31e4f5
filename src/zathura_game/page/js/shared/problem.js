// The one kind of error whose message is fit for a player to read.

/** @import { Problem as Refusal } from "../protocol.js" */
import { tr } from "./words.js";

export class Problem extends Error {
  /**
   * @param {string} sentence
   * @param {(string | number)[]} place which field of a form it is about, as keys and indexes
   */
  constructor(sentence, place = []) {
    super(sentence);
    this.place = place;
  }

  /** @param {Refusal} refusal */
  static from({ detail, message, place }) {
    return new Problem(message ?? detail, place);
  }
}

/**
 * Wait for a part of the page that is fetched only when it is needed.
 * @template T
 * @param {Promise<T>} module
 */
export function loaded(module) {
  return module.catch(() => {
    // A browser never tries a failed import again.
    throw new Problem(tr("Part of the game did not arrive. Reload the page, and try again."));
  });
}
