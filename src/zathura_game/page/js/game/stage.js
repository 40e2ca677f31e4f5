// Everything that is on show, kept in step with the story as it is told.

/** @import { Board as Position, Edition, Guide, Line, SeatingMessage } from "../protocol.js" */
/** @import { Clock } from "./clock.js" */
import { Board } from "../board/board.js";
import { House } from "../house/house.js";
import { momentOf } from "../house/moment.js";
import { closeBubble } from "../learning/bubble.js";
import { part } from "../shared/dom.js";
import { listMedia } from "../shelf/media.js";
import { showPiles } from "../toy/piles.js";
import { Props } from "../toy/props.js";
import { Slot } from "../toy/slot.js";
import { Spinner } from "../toy/spinner.js";
import { showCrew } from "./crew.js";
import { showRace } from "./race.js";
import { Story } from "./story.js";

/** @typedef {Pick<SeatingMessage, "players" | "yours">} Cast as much of a seating as a replay has */
/**
 * @template {Line["kind"]} Kind
 * @typedef {Extract<Line, {kind: Kind}>} LineOf
 */

/** @param {Line[]} lines from the opening on, which gives the whole position */
function positionAfter(lines) {
  const position = {};
  for (const { after } of lines) Object.assign(position, after);
  return /** @type {Position} */ (position);
}

export class Stage {
  /**
   * @param {{edition: Edition, guide: Guide, seating: Cast}} table
   * @param {Line[]} lines the story so far
   * @param {Clock} clock
   */
  constructor({ edition, guide, seating }, lines, clock) {
    part("game").hidden = part("standing").hidden = false;
    document.body.classList.add("playing");
    const { players } = seating;
    if (guide.mission) part("sky").dataset.sky = String(guide.mission.number);
    part("box-title").textContent = part("ending-box").textContent = guide.title;
    listMedia().catch(() => {});
    this.edition = edition;
    this.guide = guide;
    this.seating = seating;
    this.board = new Board(edition, players, clock);
    this.house = new House(edition.house_pieces, players, clock);
    this.spinner = new Spinner(edition.spinner, clock);
    this.slot = new Slot(edition, players, clock);
    this.props = new Props(this.house.sky, clock);
    this.story = new Story(players);
    this.lines = lines;
    /** What is on show, which lags behind the host while moves are played out. */
    this.position = positionAfter(lines);
    this.jumpTo(lines);
  }

  /**
   * Show a moment of the game at once.
   * @param {Line[]} lines the story up to it
   */
  jumpTo(lines) {
    this.lines = [...lines];
    this.position = positionAfter(lines);
    this.story.show(lines);
    closeBubble();
    if (!this.house.element.isConnected) part("house").replaceChildren(this.house.element);
    this.spinner.show(this.latest("spun")?.number);
    this.slot.show(this.latest("card_drawn"));
    this.#show(false);
    this.board.lookAt(this.position.turn);
  }

  /** @param {Cast} seating */
  reseat(seating) {
    this.seating = seating;
    showCrew(seating, this.position);
  }

  get isOver() {
    return this.position.winner !== null || this.lines.at(-1)?.kind === "stopped";
  }

  /**
   * @template {Line["kind"]} Kind
   * @param {...Kind} kinds
   */
  latest(...kinds) {
    const found = this.lines.findLast(({ kind }) => kinds.some((each) => each === kind));
    return /** @type {LineOf<Kind> | undefined} */ (found);
  }

  /** @param {Line} line */
  tell(line) {
    this.lines.push(line);
    this.story.add(line);
    const moment = momentOf(this.lines, { ...this.position, ...line.after }, this.edition);
    this.house.show({ moods: moment.moods, rooms: moment.rooms }, true);
    this.props.showDie(moment.safe);
    // These two scenes see the visitor off themselves.
    if (line.kind !== "piece_lost" && line.kind !== "token_played") this.house.receive(moment);
  }

  /** Show what a line has changed, once it has been acted out. @param {Line} line */
  advance({ after }) {
    this.position = { ...this.position, ...after };
    this.#show(true);
  }

  /** @param {boolean} lively whether those in the house are seen to come and go */
  #show(lively) {
    const { position } = this;
    const moment = momentOf(this.lines, position, this.edition);
    this.board.show(position);
    if (lively) this.house.receive(moment);
    this.house.show(moment, lively);
    this.props.showDie(moment.safe);
    this.slot.showCount(position.cards_left);
    this.slot.showAsDone(this.latest("card_drawn", "turn_began")?.kind === "turn_began");
    showPiles(this);
    showRace(this);
    showCrew(this.seating, position);
  }
}
