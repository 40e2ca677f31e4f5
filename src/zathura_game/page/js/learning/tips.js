// The first time that a rule comes up, one sentence explains it.

/** @import { Stage } from "../game/stage.js" */
/** @import { Edition, Line } from "../shared/types.js" */
import { art } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { settings } from "../shared/settings.js";
import { closeBubble, showBubble } from "./bubble.js";
import { topic } from "./topics.js";

/** @type {Record<string, (line: Line, edition: Edition) => string | false>} */
const TOPIC_OF = {
  opening: () => "race",
  ship_moved({ cause, end }, { track, spiral_start }) {
    if (cause === "star") return "star";
    if (end === track.length) return "zathura";
    return end >= spiral_start ? "spiral" : cause === "spin" && "console";
  },
  places_traded: () => "trade",
  token_taken: ({ token }) => token,
  caught: () => "tsouris",
  freed: () => "lever",
  console_reloaded: () => "reloading",
  turn_lost: () => "nap",
  navigation_began: () => "die",
  rolled: ({ safe }) => !safe && "colors",
  threatened: ({ threat }) => (threat === "zorgons" ? "zorgons" : "robot"),
  defenseless: ({ threat, helpers }) => threat === "zorgons" && helpers > 0 && "help",
  robot_moved: ({ errand }) => errand === "guard" && "guard",
  piece_lost: ({ left }) => left > 0 && "house",
};

const LINGER_MS = 12_000;
const GLANCE_MS = 3000;
let shownAt = -Infinity;

/**
 * @param {Line} line
 * @param {Stage} stage
 * @param {boolean} hurrying then a tip that has only just appeared stays, and this one is saved
 */
export function offerTip(line, { edition, board }, hurrying) {
  // Nobody dismisses a tip on a TV, where it would hide the board for ever.
  if (line.kind === "turn_began" && performance.now() > shownAt + LINGER_MS) closeBubble();
  if (hurrying && performance.now() < shownAt + GLANCE_MS) return undefined;
  const name = TOPIC_OF[line.kind]?.(line, edition);
  /** @type {string[]} */
  const seen = recall("tips") ?? [];
  if (!name || !settings.tips || seen.includes(name)) return undefined;
  remember("tips", [...seen, name]);
  shownAt = performance.now();
  const { picture, text } = topic(name, edition);
  return { text, dismissed: showBubble(art(picture), "Tip:", text, board.actionY()) };
}
