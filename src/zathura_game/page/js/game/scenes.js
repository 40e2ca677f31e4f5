// How each kind of event is acted out.

/** @import { Edition, Line, View } from "../shared/types.js" */
/** @import { Sound } from "../sound/sounds.js" */
/** @import { Stage } from "./stage.js" */
import { part } from "../shared/dom.js";
import { playsHere } from "../table/seats.js";
import { deckSize } from "../toy/slot.js";
import { handOf } from "./crew.js";

/**
 * @typedef {object} Scene
 * @property {(stage: Stage, line: Line) => unknown} [reveal] runs before the sentence gives it away
 * @property {Sound} [suspense] is heard meanwhile
 * @property {(stage: Stage, line: Line) => unknown} [act] runs while the sentence is read
 * @property {(line: Line) => Sound | false} [sound] is heard meanwhile
 * @property {(view: View, line: Line, edition: Edition) => unknown} [change] updates what is on show
 * @property {number} [ms] how long the whole scene lasts, if not by the length of its sentence
 */

const SHAKE = [0, -18, 18, -12, 8, 0].map((turn) => ({ transform: `rotate(${turn}deg)` }));
const DRAGGED_IN = [0, 1, 2, 3, 4, 5, 6].map((step) => ({
  transform: `rotate(${step * 120}deg) translateY(${-50 * Math.sin((step * Math.PI) / 6)}%) scale(${1 - step * 0.04})`,
}));
const FLUNG = [
  { transform: "rotate(0)" },
  { transform: "translateY(12%) scaleY(.7)" },
  { transform: "translateY(-120%) rotate(200deg) scale(1.4)" },
  { transform: "rotate(360deg)" },
];

/** @type {Record<string, Scene>} */
export const SCENES = {
  turn_began: {
    act(stage, { seat }) {
      stage.props.clear();
      stage.board.lookAt(seat);
    },
    change: (view, { seat }) => (view.turn = seat),
    ms: 250,
  },
  turn_passed: {
    act: ({ board }, { seat }) => board.flourish(seat, SHAKE, 700),
    sound: ({ lost }) => lost && "snore",
    change: (view, { seat, lost }) => lost && (view.owes_turn[seat] = false),
    ms: 1600,
  },
  turn_lost: { sound: () => "snore", change: (view, { seat }) => (view.owes_turn[seat] = true) },
  spun: { reveal: (stage, { number }) => stage.spinner.spin(number), suspense: "spinner", ms: 850 },
  ship_moved: {
    act({ board, props }, { seat, end, cause }) {
      props.clear();
      return cause === "star" ? board.leap(seat, end) : board.travel(seat, end);
    },
    sound: ({ cause, start, end }) =>
      cause === "star" ? "star" : end < start ? "slideBack" : "rattle",
    change: (view, { seat, end }) => (view.ships[seat] = end),
  },
  places_traded: {
    act({ board, props }, { seat, other, start, end }) {
      props.clear();
      return Promise.all([board.leap(other, start), board.leap(seat, end)]);
    },
    sound: () => "whoosh",
    change(view, { seat, other, start, end }) {
      view.ships[seat] = end;
      view.ships[other] = start;
    },
  },
  token_taken: {
    reveal: ({ board }, { space, token }) => board.turnTokenOver(space, token),
    act: ({ board }, { seat, token }) => board.handTokenTo(handOf(seat), token),
    sound: () => "token",
    change(view, { seat, space, token }) {
      view.token_spaces = view.token_spaces.filter((each) => each !== space);
      view.tokens[seat] = [...view.tokens[seat], token].sort();
    },
    ms: 1600,
  },
  caught: {
    act: ({ board }, { seat }) => board.flourish(seat, DRAGGED_IN, 1200),
    sound: () => "pulledIn",
    change: (view, { seat }) => (view.held[seat] = true),
  },
  freed: {
    act: ({ board }, { seat }) => board.flourish(seat, SHAKE, 500),
    sound: () => "good",
    change: (view, { seat }) => (view.held[seat] = false),
  },
  lever_pressed: {
    async act({ board, props }, { seat }) {
      await props.pressLever();
      await board.flourish(seat, FLUNG, 800);
    },
    sound: () => "spring",
  },
  console_reloaded: {
    act: ({ slot }) => slot.load(part("used-cards").getBoundingClientRect()),
    change: (view, _, edition) => (view.cards_left = deckSize(edition)),
  },
  card_drawn: {
    async reveal({ slot, seating }, line) {
      slot.show(undefined);
      // Whoever is at this screen has just turned the key by hand.
      if (!playsHere(seating, line.seat)) await slot.windKey();
      await slot.pressGo();
      await slot.eject(line);
    },
    change: (view) => view.cards_left--,
    ms: 1700,
  },
  rolled: {
    reveal: ({ props }, { safe }) => props.rollDie(safe),
    suspense: "die",
    sound: ({ safe }) => (safe ? "good" : "bad"),
    ms: 1500,
  },
  threatened: {
    act: ({ props }, { threat }) => props.threaten(threat === "zorgons" ? "zorgon" : "robot"),
    sound: ({ threat }) => (threat === "zorgons" ? "zorgons" : "stomp"),
    ms: 1100,
  },
  token_played: {
    act: ({ props }, { seat, token }) => props.playToken(token, handOf(seat)),
    sound: () => "zap",
    change: (view, { seat, token }) =>
      view.tokens[seat].splice(view.tokens[seat].indexOf(token), 1),
  },
  robot_moved: {
    act({ board, props }, { end }) {
      props.clear();
      return board.travel(board.robot, end);
    },
    sound: () => "stomp",
    change: (view, { end }) => (view.robot = end),
  },
  piece_lost: {
    act: ({ props }, { left, harm }) => props.hitHouse(left, harm),
    sound: () => "crash",
    change: (view, { left }) => (view.house = left),
    ms: 2000,
  },
  orb_spun: {
    reveal: ({ board }, { opened }) => board.spinOrb(opened),
    suspense: "orb",
    sound: ({ opened }) => (opened ? "good" : "bad"),
    change: (view, { opened }) => (view.orb_open = opened),
    ms: 2800,
  },
  won: {
    act: ({ board }, { seat }) => board.enterZathura(seat),
    sound: () => "won",
    change: (view, { seat }) => (view.winner = seat),
  },
  zorgons_won: { sound: () => "lost", ms: 1200 },
};
