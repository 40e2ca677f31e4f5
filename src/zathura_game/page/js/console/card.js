// The card that is out of the slot, to see and to hear.

/** @import { CardFace } from "../protocol.js" */
import { drawInstruction } from "../cards/instructions.js";
import { cardPicture } from "../cards/pictures.js";
import { html } from "../shared/dom.js";
import { hasRecording } from "../shelf/media.js";
import { say, sayRecorded } from "../sound/voice.js";

/** @typedef {{text: string, lang?: string, recorded?: string}} Saying in the page's language, unless it has its own */

/** @param {CardFace} face */
export function drawFace({ card, picture, text, instructions, language }) {
  return [
    cardPicture(picture ?? undefined, [card]),
    html("p", { class: "card-text", dir: "auto", lang: language, translate: "no" }, text),
    ...instructions.map(drawInstruction),
  ];
}

/** @param {CardFace} face @returns {Saying[]} */
export function speechOf({ card, built_in, text, instructions, language: lang }) {
  const sayings = instructions.flatMap(({ option, does }) =>
    option === undefined ? [{ text: does }] : [{ text: option, lang }, { text: does }],
  );
  const recorded = hasRecording(card.id, built_in) ? card.id : undefined;
  return [{ text, lang, recorded }, ...sayings].filter((saying) => saying.text);
}

/** One after another, until something else is said. @param {Saying[]} sayings */
export async function sayAll(sayings) {
  for (const { text, lang, recorded } of sayings) {
    if ((await (recorded ? sayRecorded(recorded) : say(text, lang))) === "stopped") return;
  }
}
