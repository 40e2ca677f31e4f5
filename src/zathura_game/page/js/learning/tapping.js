// Tapping any space, token or piece says what it does.

/** @import { Stage } from "../game/stage.js" */
/** @import { Topic } from "../protocol.js" */
import { drawSpace } from "../board/drawing.js";
import { sayCard } from "../game/reading.js";
import { art, part, shipArt, svg } from "../shared/dom.js";
import { say } from "../sound/voice.js";
import { closeBubble, showBubble } from "./bubble.js";
import { describePlayer, describeSpace } from "./describing.js";
import { TOPIC_PICTURES } from "./pictures.js";

/** Letters may overhang their line by this much. */
const SLACK_PX = 5;

/**
 * @param {Element} picture
 * @param {string} title
 * @param {string} text
 */
function explain(picture, title, text) {
  showBubble(picture, title, text);
  say(`${title} ${text}`);
}

/** @param {Stage} stage @param {Topic} topic */
function explainTopic({ guide }, topic) {
  explain(art(TOPIC_PICTURES[topic]), "", guide.topics[topic]);
}

/** @param {Stage} stage @param {number} space */
function explainSpace(stage, space) {
  const { picture, title, text } = describeSpace(stage, space);
  const frame = { class: "art", viewBox: "-34 -34 68 68", "aria-hidden": "true" };
  const plain = () => svg("svg", frame, drawSpace(stage.edition.track[space - 1], space));
  explain(picture ? art(picture) : plain(), title, text);
}

/** Its words are shown again only if the card is too small for them. @param {Stage} stage */
function readCardAgain(stage) {
  const drawn = stage.latest("card_drawn");
  const words = part("card").querySelector("p span");
  if (!drawn || !words) return;
  const isCutShort = words.scrollHeight > words.clientHeight + SLACK_PX;
  if (isCutShort) explain(art("card-back"), "", drawn.text);
  else sayCard(drawn);
}

/**
 * Goes by where things are, because a control that is resting gets no clicks.
 * @param {MouseEvent} tap
 */
function labelledAt({ clientX: x, clientY: y }) {
  return [...part("table").querySelectorAll("[data-about]")].findLast((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return x > left && x < right && y > top && y < bottom;
  });
}

/** @param {Stage} stage @param {MouseEvent} tap */
function explainTap(stage, tap) {
  if (part("board").contains(/** @type {Node} */ (tap.target))) {
    const found = stage.board.whatIsAt(tap.clientX, tap.clientY);
    if (found === undefined) closeBubble();
    else if (found === "zathura") explainTopic(stage, found);
    else explainSpace(stage, found);
    return;
  }
  const [about, seat] = labelledAt(tap)?.getAttribute("data-about")?.split(" ") ?? [];
  if (about === "player") {
    const player = stage.seating.players[Number(seat)];
    explain(shipArt(player), "", describePlayer(stage, Number(seat)));
  } else if (about === "card") {
    readCardAgain(stage);
  } else if (about) {
    explainTopic(stage, /** @type {Topic} */ (about));
  }
}

/** @param {() => Stage | undefined} current */
export function explainTaps(current) {
  part("table").addEventListener("click", (tap) => {
    const stage = current();
    const taken = tap
      .composedPath()
      .some(
        (each) => each instanceof Element && each.matches("button, a, input, #bubble, #ending"),
      );
    if (stage && !taken && !tap.defaultPrevented) explainTap(stage, tap);
  });
}
