// Reading the story and the questions aloud, and holding a card until it has been read.

/** @import { Line } from "../protocol.js" */
/** @import { Clock } from "./clock.js" */
import { part } from "../shared/dom.js";
import { role } from "../shared/role.js";
import { settings } from "../shared/settings.js";
import { isSameLanguage, language, tr } from "../shared/words.js";
import { hasRecording } from "../shelf/media.js";
import { say, sayRecorded } from "../sound/voice.js";

/** @typedef {import("./stage.js").LineOf<"card_drawn">} Drawn */

/** @param {Line} line */
export function isHeld(line) {
  // Nobody could tap a TV.
  return line.kind === "card_drawn" && settings.pace === "young" && !role.tv;
}

/**
 * The toy shows these plainly, and hearing them every turn would double a game's length.
 * @param {Line} line
 */
function isSelfEvident(line) {
  const isFlight = line.kind === "ship_moved" && line.cause === "spin";
  // An option's words have just been read, and may be in another language.
  return isFlight || ["turn_began", "spun", "option_chosen"].includes(line.kind);
}

/**
 * Resolves when the line has been read, as far as this screen can tell.
 * @param {Line} line
 * @param {Clock} clock
 */
export async function read(line, clock) {
  if (clock.hurrying) return;
  if (line.kind === "card_drawn") await readCard(line, clock);
  else if (!isSelfEvident(line) && settings.pace !== "quick") await clock.waitFor(say(line.text));
}

/** A card in another language is read alone, by a voice of that language. @param {Drawn} drawn */
export async function sayCard({ card, built_in, text, card_text, card_language }) {
  const outcome = hasRecording(card, built_in) ? await sayRecorded(card) : "failed";
  if (outcome !== "failed") return outcome;
  return isForeign(card_language) ? say(card_text, card_language) : say(text);
}

/** @param {string | undefined} tag */
export function isForeign(tag) {
  return tag !== undefined && !isSameLanguage(tag, language);
}

/**
 * A tap on the card starts its reading again.
 * @param {Drawn} line
 * @param {Clock} clock
 */
async function readCard(line, clock) {
  const [card, goOn] = [part("card"), part("go-on")];
  const held = isHeld(line);
  const finished = new Promise((resolve) => {
    let readings = 0;
    const begin = async () => {
      const reading = ++readings;
      const outcome = await sayCard(line);
      if (reading === readings && (outcome === "said" || !held)) resolve(undefined);
    };
    card.onclick = begin;
    begin();
  });
  const focused = document.activeElement;
  goOn.hidden = !held;
  goOn.focus({ preventScroll: true });
  await clock.waitFor(finished);
  if (document.activeElement === goOn && focused instanceof HTMLElement) focused.focus();
  goOn.hidden = true;
  card.onclick = null;
}

/**
 * Each answer lights up as it is read, so that a child who cannot read can tell which is which.
 * @param {string} question
 * @param {Element[]} answers
 */
export async function readQuestion(question, answers) {
  let outcome = await say(question);
  for (const [index, element] of answers.entries()) {
    if (outcome !== "said" || !element.isConnected) return;
    const answer = element.children[1].textContent ?? "";
    const foreign = element.querySelector("[lang]");
    element.classList.add("being-read");
    if (foreign instanceof HTMLElement) {
      outcome = await say(foreign.textContent ?? "", foreign.lang);
      if (outcome === "said") outcome = await say(foreign.nextElementSibling?.textContent ?? "");
    } else {
      outcome = await say(index ? tr("Or: {answer}.", { answer }) : tr("{answer}.", { answer }));
    }
    element.classList.remove("being-read");
  }
}
