// Reading the story and the questions aloud, and holding a card until it has been read.

/** @import { Line } from "../protocol.js" */
/** @import { Clock } from "./clock.js" */
import { part } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { say } from "../sound/voice.js";

/** @param {Line} line */
export function isHeld(line) {
  return line.kind === "card_drawn" && settings.pace === "young";
}

/**
 * The toy shows these plainly, and hearing them every turn would double a game's length.
 * @param {Line} line
 */
function isSelfEvident(line) {
  const isFlight = line.kind === "ship_moved" && line.cause === "spin";
  return isFlight || line.kind === "turn_began" || line.kind === "spun";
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

/**
 * A tap on the card starts its reading again.
 * @param {Line} line
 * @param {Clock} clock
 */
async function readCard(line, clock) {
  const [card, goOn] = [part("card"), part("go-on")];
  const held = isHeld(line);
  const finished = new Promise((resolve) => {
    let readings = 0;
    const begin = async () => {
      const reading = ++readings;
      const outcome = await say(line.text);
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
    const answer = element.textContent ?? "";
    element.classList.add("being-read");
    outcome = await say(index ? tr("Or: {answer}.", { answer }) : tr("{answer}.", { answer }));
    element.classList.remove("being-read");
  }
}
