// Setting the toy up: the console is loaded, the tokens are dealt and the house is put together.

/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */
import { part } from "../shared/dom.js";
import { STILLNESS } from "./clock.js";

/**
 * @param {Stage} stage
 * @param {Clock} clock
 */
export async function playOpening({ board, slot, house, position }, clock) {
  if (STILLNESS.matches) return;
  const pile = part("used-cards").getBoundingClientRect();
  await Promise.all([slot.load(pile, position.cards_left), board.dealTokens(), house.assemble()]);
  clock.sound("star");
}
