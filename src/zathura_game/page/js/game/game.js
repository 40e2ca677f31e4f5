// A game on this screen: joins the playback, the stage and the controls.

/** @import { Frame, Seating, Table } from "../shared/types.js" */
import { recall, remember } from "../shared/memory.js";
import { notice } from "../shared/notice.js";
import { playsHere } from "../table/seats.js";
import { stayAwake } from "./awake.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { showEnding } from "./ending.js";
import { playOpening } from "./opening.js";
import { Playback } from "./playback.js";
import { skipOnPress } from "./skipping.js";
import { Stage } from "./stage.js";

export class Game {
  #clock = new Clock();
  #controls;
  #playback;
  #connected = false;
  /** @type {Seating | undefined} */
  #seating;
  /** @type {Stage | undefined} */
  stage;

  /** @param {(number: number, act: string) => void} send */
  constructor(send) {
    this.#controls = new Controls((number, act) => {
      notice("");
      send(number, act);
    });
    this.#playback = new Playback(
      this.#clock,
      (line) => {
        this.#controls.rest();
        const player = this.#seating?.players[line.seat];
        if (player && line.kind === "turn_began") this.#controls.point(player);
      },
      () => this.#rest(),
    );
    skipOnPress(this.#playback);
  }

  /** @param {Table} table */
  showTable(table) {
    this.#connected = true;
    this.#seating = table.seating;
    this.#playback.cutTo(async () => {
      const stage = (this.stage = new Stage(table, this.#clock));
      stage.jumpTo(table.story, table.view);
      if (table.view.number > 0 || recall("opened") === location.pathname) return;
      remember("opened", location.pathname);
      this.#controls.ask(stage, false);
      await playOpening(stage, this.#clock);
      await this.#playback.explain(stage, table.story[0], true);
    });
  }

  /** @param {Frame[]} frames */
  play(frames) {
    this.#playback.add(() => /** @type {Stage} */ (this.stage), frames);
  }

  /** @param {Seating} seating */
  reseat(seating) {
    const before = this.#seating;
    this.#seating = seating;
    const { stage } = this;
    if (!stage || this.#playback.playing) return;
    // Someone else coming or going must not move the focus of a player who is choosing.
    const actor = stage.view.prompt?.actor ?? 0;
    const about = (/** @type {Seating | undefined} */ s) =>
      JSON.stringify([s?.yours, s?.players[actor]]);
    if (about(before) !== about(seating)) this.#rest();
    else stage.reseat(seating);
  }

  /** @param {() => void} step */
  afterwards(step) {
    this.#playback.afterwards(step);
  }

  askAgain() {
    if (!this.#playback.playing) this.#rest();
  }

  disconnect() {
    this.#connected = false;
    this.#controls.rest();
  }

  #rest() {
    if (!this.stage || !this.#seating) return;
    this.stage.reseat(this.#seating);
    this.#controls.ask(this.stage, this.#connected && !this.#playback.playing);
    showEnding(this.stage, this.#clock);
    const { prompt } = this.stage.view;
    stayAwake(prompt !== null);
    // Whoever has been waiting for another person may be looking away.
    const people = this.#seating.players.filter(({ bot }) => !bot);
    const mine = prompt && playsHere(this.#seating, prompt.actor) && !this.#playback.playing;
    if (mine && people.length > 1 && (prompt.out_of_turn || prompt.kind === "spin")) {
      this.#clock.sound("yourTurn");
    }
  }
}
