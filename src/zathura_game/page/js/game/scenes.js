// How each kind of event is acted out.

/** @import { Line } from "../protocol.js" */
/** @import { Sound } from "../sound/sounds.js" */
/** @import { LineOf, Stage } from "./stage.js" */
import { fetchKit } from "../cards/kit.js";
import { pictureOf } from "../house/moment.js";
import { part } from "../shared/dom.js";
import { handOf, playsHere } from "./crew.js";

/**
 * @template {Line} L
 * @typedef {object} Scene
 * @property {(stage: Stage, line: L) => unknown} [reveal] runs before the sentence gives it away
 * @property {Sound} [suspense] is heard meanwhile
 * @property {(stage: Stage, line: L) => unknown} [act] runs while the sentence is read
 * @property {(line: L) => Sound | false} [sound] is heard meanwhile
 */

const ONLY_ITS_SENTENCE = {};
const SHAKE = [0, -18, 18, -12, 8, 0].map((turn) => `rotate(${turn}deg)`);
const DRAGGED_IN = [0, 1, 2, 3, 4, 5, 6].map(
  (step) =>
    `rotate(${step * 120}deg) translateY(${-50 * Math.sin((step * Math.PI) / 6)}%) scale(${1 - step * 0.04})`,
);
const FLUNG = [
  "rotate(0)",
  "translateY(12%) scaleY(.7)",
  "translateY(-120%) rotate(200deg) scale(1.4)",
  "rotate(360deg)",
];

/** @type {{[Kind in Line["kind"]]: Scene<LineOf<Kind>>}} */
export const SCENES = {
  turn_began: {
    act: ({ board }, { seat }) => void board.lookAt(seat),
  },
  turn_passed: {
    act: ({ board }, { seat }) => board.flourish(seat, SHAKE, 700),
    sound: ({ lost }) => lost && "snore",
  },
  turn_lost: { sound: () => "snore" },
  spun: {
    reveal: (stage, { number }) => stage.spinner.spin(number),
    suspense: "spinner",
    // So that the pictures are here by the first card.
    act: () => void fetchKit(),
  },
  ship_moved: {
    act: ({ board }, { seat, end, cause }) =>
      cause === "star" ? board.leap(seat, end) : board.travel(seat, end),
    sound: ({ cause, start, end }) =>
      cause === "star" ? "star" : end < start ? "slideBack" : "rattle",
  },
  places_traded: {
    act: ({ board }, { seat, other, start, end }) =>
      Promise.all([board.leap(other, start), board.leap(seat, end)]),
    sound: () => "whoosh",
  },
  token_taken: {
    reveal: ({ board }, { space, token }) => board.turnTokenOver(space, token),
    act: ({ board }, { seat, token }) => board.handTokenTo(handOf(seat), token),
    sound: () => "token",
  },
  token_stolen: {
    act: ({ props }, { seat, other, token }) => props.passToken(token, handOf(other), handOf(seat)),
    sound: () => "whoosh",
  },
  caught: {
    act: ({ board }, { seat }) => board.flourish(seat, DRAGGED_IN, 1200),
    sound: () => "pulledIn",
  },
  freed: {
    act: ({ board }, { seat }) => board.flourish(seat, SHAKE, 500),
    sound: () => "good",
  },
  lever_pressed: {
    async act({ board, props }, { seat }) {
      await props.pressLever();
      await board.flourish(seat, FLUNG, 800);
    },
    sound: () => "spring",
  },
  console_reloaded: {
    act: ({ slot }, { after }) =>
      slot.load(part("used-cards").getBoundingClientRect(), after.cards_left ?? 0),
  },
  card_drawn: {
    async reveal({ slot, seating }, line) {
      slot.show(undefined);
      // Whoever is at this screen has just turned the key by hand.
      if (!playsHere(seating, line.seat)) await slot.windKey();
      slot.show(line);
      await Promise.all([slot.pressGo(), slot.snapOut()]);
    },
  },
  rolled: {
    reveal: ({ props }, { safe }) => props.rollDie(safe),
    suspense: "die",
    sound: ({ safe }) => (safe ? "good" : "bad"),
  },
  threatened: {
    act: ({ house }, { threat }) =>
      house.receive({ threat: threat === "zorgons" ? "zorgons" : "robot" }),
    sound: ({ threat }) => (threat === "zorgons" ? "zorgons" : "stomp"),
  },
  token_played: {
    act: ({ props, house }, { seat, token }) =>
      props.playToken(token, handOf(seat), () => house.receive()),
    sound: () => "zap",
  },
  robot_moved: {
    act: ({ board }, { end }) => board.travel(board.robot, end),
    sound: () => "stomp",
  },
  piece_lost: {
    act: (stage, { left, harm, text }) =>
      stage.house.losePiece(
        left,
        harm === "zorgons",
        text,
        pictureOf(stage.latest("card_drawn"), stage.edition),
      ),
  },
  piece_regained: {
    act: ({ house }, { left }) => house.regainPiece(left),
    sound: () => "good",
  },
  orb_spun: {
    reveal: ({ board }, { opened }) => board.spinOrb(opened),
    suspense: "orb",
    sound: ({ opened }) => (opened ? "good" : "bad"),
  },
  won: {
    act: ({ board }, { seat }) => board.enterZathura(seat),
    sound: () => "won",
  },
  zorgons_won: { sound: () => "lost" },
  opening: ONLY_ITS_SENTENCE,
  all_held: ONLY_ITS_SENTENCE,
  navigation_began: ONLY_ITS_SENTENCE,
  option_chosen: ONLY_ITS_SENTENCE,
  ship_picked: ONLY_ITS_SENTENCE,
  roller_picked: ONLY_ITS_SENTENCE,
  token_kept: ONLY_ITS_SENTENCE,
  defenseless: ONLY_ITS_SENTENCE,
  help_offered: ONLY_ITS_SENTENCE,
  help_refused: ONLY_ITS_SENTENCE,
  help_declined: ONLY_ITS_SENTENCE,
  nothing_happened: ONLY_ITS_SENTENCE,
  stopped: ONLY_ITS_SENTENCE,
};
