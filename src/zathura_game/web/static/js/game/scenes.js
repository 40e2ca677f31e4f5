// How each kind of event is acted out.

/** @import { Line, View } from "../shared/types.js" */
/** @import { Stage } from "./stage.js" */
import { playsHere } from "../table/seats.js";

/**
 * @typedef {object} Scene
 * @property {(stage: Stage, line: Line) => unknown} [reveal] runs before the sentence gives it away
 * @property {(stage: Stage, line: Line) => unknown} [act] runs while the sentence is read
 * @property {(view: View, line: Line) => unknown} [change] brings what is on show up to date
 * @property {number} [ms] how long the whole scene lasts, if not by the length of its sentence
 */

const SHAKE = [0, -18, 18, -12, 8, 0].map((turn) => ({ transform: `rotate(${turn}deg)` }));
const DRAGGED_IN = [
  {},
  { transform: "rotate(540deg) scale(.35)" },
  { transform: "rotate(720deg)" },
];
const FLUNG = [
  {},
  { transform: "translateY(12%) scaleY(.7)" },
  { transform: "translateY(-90%) scale(1.3)" },
  {},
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
  spun: { reveal: (stage, { number }) => stage.spinner.spin(number), ms: 850 },
  ship_moved: {
    act: ({ board }, { seat, end, cause }) =>
      cause === "star" ? board.leap(seat, end) : board.travel(seat, end),
    change: (view, { seat, end }) => (view.ships[seat] = end),
  },
  places_traded: {
    act: ({ board }, { seat, other, start, end }) =>
      Promise.all([board.leap(other, start), board.leap(seat, end)]),
    change(view, { seat, other, start, end }) {
      view.ships[seat] = end;
      view.ships[other] = start;
    },
  },
  token_taken: {
    reveal: ({ board }, { space, token }) => board.turnTokenOver(space, token),
    change(view, { seat, space, token }) {
      view.token_spaces = view.token_spaces.filter((each) => each !== space);
      view.tokens[seat] = [...view.tokens[seat], token].sort();
    },
    ms: 1500,
  },
  caught: {
    act: ({ board }, { seat }) => board.flourish(seat, DRAGGED_IN, 1000),
    change: (view, { seat }) => (view.held[seat] = true),
  },
  freed: {
    act: ({ board }, { seat }) => board.flourish(seat, SHAKE, 500),
    change: (view, { seat }) => (view.held[seat] = false),
  },
  lever_pressed: { act: ({ board }, { seat }) => board.flourish(seat, FLUNG, 700) },
  card_drawn: {
    async reveal({ slot, seating }, line) {
      slot.show(undefined);
      // Whoever is at this screen has just done these by hand.
      if (!playsHere(seating, line.seat)) await Promise.all([slot.windKey(), slot.pressGo()]);
      await slot.eject(line);
    },
    change: (view) => view.cards_left--,
    ms: 1900,
  },
  rolled: { reveal: ({ props }, { safe }) => props.rollDie(safe), ms: 1400 },
  threatened: {
    act: ({ board, props }, { threat }) =>
      threat === "zorgons" ? props.zorgonsArrive() : board.flourish(board.robot, SHAKE, 600),
  },
  token_played: {
    act: ({ props }, { token }) => props.playToken(token),
    change: (view, { seat, token }) =>
      view.tokens[seat].splice(view.tokens[seat].indexOf(token), 1),
  },
  robot_moved: {
    act: ({ board }, { end }) => board.travel(board.robot, end),
    change: (view, { end }) => (view.robot = end),
  },
  piece_lost: {
    act: ({ house }, { left }) => house.losePiece(left),
    change: (view, { left }) => (view.house = left),
  },
  orb_spun: { reveal: ({ board }, { opened }) => board.spinOrb(opened), ms: 2800 },
  won: {
    act: ({ board, house }, { seat }) => Promise.all([board.enterZathura(seat), house.restore()]),
    change: (view, { seat }) => (view.winner = seat),
  },
};
