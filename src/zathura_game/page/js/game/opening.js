// Setting the toy up: the console is loaded, the tokens are dealt and the house is put together.

/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */
import { part } from "../shared/dom.js";
import { STILLNESS } from "./clock.js";

/**
 * @param {Stage} stage
 * @param {Clock} clock
 */
export async function playOpening({ board, slot, props, house, position }, clock) {
  if (STILLNESS.matches) return;
  house.show(0);
  part("house-count").hidden = true;
  const pile = part("used-cards").getBoundingClientRect();
  await Promise.all([slot.load(pile, position.cards_left), board.dealTokens()]);
  clock.sound("star");
  await Promise.all([props.buildHouse(0), house.restore()]);
  part("house-count").hidden = false;
}
