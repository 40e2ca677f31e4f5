// Reading the story and the questions aloud, and holding a card until it has been read.

/** @import { Line } from "../shared/types.js" */
/** @import { Clock } from "./clock.js" */
import { part } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { say } from "../sound/voice.js";

const NEVER = new Promise(() => {});
/** The toy shows these plainly, and hearing them every turn would double a game's length. */
const SELF_EVIDENT = ["turn_began", "spun"];

/** @param {Line} line */
export function isHeld(line) {
  return line.kind === "card_drawn" && settings.pace === "young";
}

/**
 * Resolves when the line has been read, as far as this screen can tell.
 * @param {Line} line
 * @param {Clock} clock
 */
export async function read(line, clock) {
  const plain = SELF_EVIDENT.includes(line.kind) || line.cause === "spin";
  const aloud = line.kind === "card_drawn" || (!plain && settings.pace !== "quick");
  const speech = aloud && !clock.hurrying ? say(line.text) : Promise.resolve("failed");
  if (!isHeld(line)) return clock.waitFor(speech);

  const goOn = part("go-on");
  const focused = document.activeElement;
  goOn.hidden = false;
  goOn.focus({ preventScroll: true });
  await clock.waitFor(speech.then((outcome) => outcome === "said" || NEVER));
  if (document.activeElement === goOn && focused instanceof HTMLElement) focused.focus();
  goOn.hidden = true;
}

/**
 * Each answer lights up as it is read, so that a child who cannot read can tell which is which.
 * @param {string} question
 * @param {Element[]} answers
 */
export async function readQuestion(question, answers) {
  let outcome = await say(question);
  for (const [index, answer] of answers.entries()) {
    if (outcome !== "said" || !answer.isConnected) return;
    answer.classList.add("being-read");
    outcome = await say(`${index ? "Or: " : ""}${answer.textContent}.`);
    answer.classList.remove("being-read");
  }
}
