// How long each event stays on stage. What is routine is brief, so that there is time for the rest.

/** @import { Line } from "../protocol.js" */
/** @import { Stage } from "./stage.js" */
import { settings } from "../shared/settings.js";

/** @typedef {"board" | "house"} Focus */

const YOUNG_MS_A_LETTER = 20;
// A card stays out, to be read, while it comes true and until the next one.
const CARD_MS_A_LETTER = 17;
const ROUTINE_TEMPO = 0.3;

/**
 * Milliseconds at the usual pace for a person's event and for a bot's, and where to look meanwhile.
 * An event whose movement takes longer lasts as long as that.
 * @type {Record<Line["kind"], [person: number, bot: number, focus?: Focus]>}
 */
const TIMES = {
  opening: [0, 0, "board"],
  turn_began: [150, 0, "board"],
  turn_passed: [1200, 500],
  all_held: [1600, 1600],
  spun: [750, 220],
  ship_moved: [500, 200, "board"],
  places_traded: [1300, 600, "board"],
  token_taken: [1300, 450, "board"],
  caught: [1500, 700, "board"],
  freed: [900, 500, "board"],
  lever_pressed: [1200, 450, "board"],
  console_reloaded: [1200, 1200],
  card_drawn: [1000, 520],
  option_chosen: [500, 1200],
  ship_picked: [500, 700],
  token_stolen: [1300, 600],
  turn_lost: [900, 400],
  navigation_began: [600, 100, "house"],
  roller_picked: [500, 300],
  rolled: [1000, 450, "house"],
  threatened: [800, 450, "house"],
  token_played: [900, 450, "house"],
  token_kept: [900, 900],
  defenseless: [900, 500],
  help_offered: [1100, 800],
  help_refused: [1100, 700],
  help_declined: [1100, 700],
  robot_moved: [700, 250, "board"],
  piece_lost: [2500, 2500, "house"],
  piece_regained: [1500, 1500, "house"],
  orb_spun: [2600, 2600, "board"],
  won: [1500, 1500, "board"],
  zorgons_won: [1200, 1200, "house"],
  nothing_happened: [800, 350],
  stopped: [2000, 2000],
};

/** Less waiting for the rest must not hurry a young reader. @type {Partial<Record<Line["kind"], number>>} */
const YOUNG_AT_LEAST = {
  turn_began: 250,
  turn_passed: 1600,
  spun: 850,
  ship_moved: 600,
  token_taken: 1600,
  navigation_began: 900,
  rolled: 1500,
  threatened: 1100,
  token_played: 1100,
  defenseless: 1100,
  orb_spun: 2800,
  nothing_happened: 1200,
};

/**
 * A bot's everyday doings, which a young reader alone watches at full length.
 * @param {Line} line
 * @param {Stage} stage
 */
function isRoutine(line, { seating, position }) {
  const [person, bot] = TIMES[line.kind];
  if (line.kind === "defenseless" && line.helpers) return false; // a call for help
  const seats = [
    "seat" in line ? line.seat : position.turn,
    ...("other" in line ? [line.other] : []),
  ];
  const amongBots = seats.every((seat) => seating.players[seat].bot);
  return bot < person && amongBots && settings.pace !== "young";
}

/**
 * @param {Line} line
 * @param {Stage} stage
 * @returns {{ms: number, tempo: number}} the tempo scales its movements
 */
export function timeFor(line, stage) {
  const [person, bot] = TIMES[line.kind];
  if (isRoutine(line, stage)) return { ms: bot, tempo: ROUTINE_TEMPO };
  const reading = Math.max(line.text.length * YOUNG_MS_A_LETTER, YOUNG_AT_LEAST[line.kind] ?? 0);
  const young = settings.pace === "young" ? reading : 0;
  const card = line.kind === "card_drawn" ? line.card_text.length * CARD_MS_A_LETTER : 0;
  return { ms: Math.max(person, young, card), tempo: 1 };
}

/** On a small screen, whichever the story is about gets the room. @param {Line[]} lines */
export function directAttention(lines) {
  const latest = lines.findLast(({ kind }) => TIMES[kind][2]);
  if (latest) document.body.dataset.focus = TIMES[latest.kind][2];
}

/** What the music should say. A game that is over has none. @param {Stage} stage */
export function moodOf({ edition, position, isOver }) {
  if (isOver) return undefined;
  const lost = edition.house_pieces - position.house;
  return {
    danger: position.house <= 1 ? 1 : lost / (edition.house_pieces - 1),
    spiral: Math.max(...position.ships) >= edition.spiral_start,
  };
}
