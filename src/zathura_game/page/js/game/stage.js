// Everything that is on show, kept in step with the story as it is told.

/** @import { Cast, Line, Table, View } from "../shared/types.js" */
/** @import { Clock } from "./clock.js" */
import { Board } from "../board/board.js";
import { closeBubble } from "../learning/bubble.js";
import { part } from "../shared/dom.js";
import { House } from "../toy/house.js";
import { showPiles } from "../toy/piles.js";
import { Props } from "../toy/props.js";
import { Slot } from "../toy/slot.js";
import { Spinner } from "../toy/spinner.js";
import { showCrew } from "./crew.js";
import { Story } from "./story.js";

export class Stage {
  /**
   * @param {Pick<Table, "edition" | "view"> & {seating: Cast}} table
   * @param {Clock} clock
   */
  constructor(table, clock) {
    part("game").hidden = part("standing").hidden = false;
    document.body.classList.add("playing");
    const { edition, seating } = table;
    const { players } = seating;
    this.edition = edition;
    this.seating = seating;
    this.board = new Board(edition, players, clock);
    this.house = new House(edition.house_pieces, clock);
    this.spinner = new Spinner(edition.spinner, clock);
    this.slot = new Slot(edition, players, clock);
    this.props = new Props(edition.house_pieces, clock);
    this.story = new Story(players);
    /** What is on show, which lags behind the server while moves are played out. */
    this.view = table.view;
    /** @type {Line[]} */
    this.lines = [];
    part("house").replaceChildren(this.house.element);
  }

  /**
   * Show a moment of the game at once.
   * @param {Line[]} lines the story up to it
   * @param {View} view
   */
  jumpTo(lines, view) {
    this.lines = [...lines];
    this.story.show(lines);
    this.props.clear();
    closeBubble();
    this.spinner.show(lines.findLast(({ kind }) => kind === "spun")?.number);
    this.slot.show(lines.findLast(({ kind }) => kind === "card_drawn"));
    this.show(view);
    this.board.lookAt(view.turn);
  }

  /** @param {Cast} seating */
  reseat(seating) {
    this.seating = seating;
    showCrew(seating.players, this.view);
  }

  /** A win makes the house whole again. */
  get housePieces() {
    return typeof this.view.winner === "number" ? this.edition.house_pieces : this.view.house;
  }

  /** @param {Line} line */
  tell(line) {
    this.lines.push(line);
    this.story.add(line);
  }

  /** @param {View} view */
  show(view) {
    this.view = structuredClone(view);
    const { house_pieces } = this.edition;
    const left = this.housePieces;
    this.board.show(view);
    this.house.show(left);
    part("house-count").textContent = `${left} of ${house_pieces}`;
    this.slot.showCount(view.cards_left);
    const latest = this.lines.findLast(({ kind }) => ["card_drawn", "turn_began"].includes(kind));
    this.slot.showAsDone(latest?.kind === "turn_began");
    showPiles(this.lines);
    showCrew(this.seating.players, view);
  }
}
