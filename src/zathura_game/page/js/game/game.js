// A game on this screen: joins the playback, the stage and the controls.

/** @import { TableExtras } from "../host-types.js" */
/** @import { Frame, SeatingMessage, TableMessage, View } from "../protocol.js" */
/** @import { Television } from "../table/tv.js" */
/** @import { Move } from "./playback.js" */
import { host } from "../client.js";
import { isInSight, onSight } from "../shared/attention.js";
import { bookmarkOf, setBookmark } from "../shared/bookmarks.js";
import { part } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { role } from "../shared/role.js";
import { settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { stayAwake } from "./awake.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { playsHere } from "./crew.js";
import { showEnding } from "./ending.js";
import { playOpening } from "./opening.js";
import { directAttention, moodOf } from "./pacing.js";
import { movesOf, Playback } from "./playback.js";
import { skipOnPress } from "./skipping.js";
import { Stage } from "./stage.js";

// A young reader who has been away for longer than this is not made to sit through it all.
const MOST_MOVES_RETOLD = 40;

export class Game {
  #id;
  #extras;
  #tv;
  #clock;
  #controls;
  #playback;
  #connected = false;
  /** @type {SeatingMessage | undefined} */
  #seating;
  /** The question that the game waits on, once all before it has been shown. @type {View | undefined} */
  #view;
  /** The host's, which may be further on. @type {View | undefined} */
  #latest;
  /** The number of moves that have been shown here. @type {number | undefined} */
  #shown;
  /** @type {Stage | undefined} */
  stage;

  /**
   * @param {string} id
   * @param {(number: number, act: string) => void} send
   * @param {TableExtras} extras
   * @param {Television} tv
   * @param {AbortSignal} signal
   */
  constructor(id, send, extras, tv, signal) {
    this.#id = id;
    this.#tv = tv;
    this.#extras = extras;
    this.#clock = new Clock(signal);
    this.#controls = new Controls(id, send, signal);
    this.#playback = new Playback(this.#clock, {
      onLine: (line) => {
        this.#controls.rest();
        const player = line.kind === "turn_began" && this.#seating?.players[line.seat];
        if (player) this.#controls.point(player);
      },
      allows: (move) => tv.allows(move.lines[0].at),
      onShown: (move) => this.#reach(move),
      onRest: () => this.#rest(),
    });
    skipOnPress(this.#playback, signal);
    onSight(() => this.#noteEndingSeen(), signal);
    document.addEventListener("visibilitychange", () => this.#showTitle(), { signal });
    signal.addEventListener("abort", () => stayAwake(false));
  }

  /** @param {TableMessage} table */
  showTable(table) {
    this.#connected = true;
    this.#seating = table.seating;
    const moves = movesOf(table.story);
    moves[moves.length - 1].view = table.view;
    this.#latest = table.view;
    const from = this.#resumeFrom(table.view.number);
    const told = moves.slice(0, from + 1).flatMap(({ lines }) => lines);
    this.#playback.cutTo(async () => {
      const stage = (this.stage = new Stage(table, told, this.#clock));
      directAttention(told);
      this.#reach(moves[from]);
      if (table.view.number > 0) this.#clock.setMood(moodOf(stage));
      if (table.view.number > 0 || recall("opened") === this.#id) return;
      remember("opened", this.#id);
      this.#controls.ask(stage, table.view, false);
      await playOpening(stage, this.#clock);
      await this.#playback.explain(stage, table.story[0], true);
    });
    this.play(moves.slice(from + 1));
  }

  /** @param {(Frame | Move)[]} moves */
  play(moves) {
    this.#latest = moves.at(-1)?.view ?? this.#latest;
    this.#showTitle();
    this.#playback.add(() => /** @type {Stage} */ (this.stage), moves);
  }

  /** @param {SeatingMessage} seating */
  reseat(seating) {
    const before = this.#seating;
    this.#seating = seating;
    this.stage?.reseat(seating);
    // Someone else coming or going must not move the focus of a player who is choosing.
    const actor = this.#view?.prompt?.actor ?? 0;
    const about = (/** @type {SeatingMessage | undefined} */ s) =>
      JSON.stringify([s?.yours, s?.players[actor]]);
    if (about(before) !== about(seating) || this.stage?.isOver) this.askAgain();
  }

  askAgain() {
    if (!this.#playback.playing) this.#rest();
  }

  /** This screen's role has changed, or the TV has shown more. */
  followTv() {
    if (role.console) this.#clock.hurry();
    this.#playback.lookAgain();
    this.askAgain();
  }

  disconnect() {
    this.#connected = false;
    this.#controls.rest();
  }

  /**
   * A screen usually jumps to the present, but a young reader misses no card.
   * @param {number} played
   */
  #resumeFrom(played) {
    if (role.console) return Math.max(0, Math.min(played, this.#tv.shown));
    const unseen = host.unseenFrom?.(this.#id);
    if (this.#shown === undefined && unseen !== undefined) return Math.min(played, unseen);
    if (settings.pace !== "young") return played;
    const read = this.#shown ?? bookmarkOf(this.#id) ?? played;
    return Math.min(played, Math.max(read, played - MOST_MOVES_RETOLD));
  }

  /** @param {Move} move */
  #reach({ lines, view }) {
    this.#view = view;
    this.#shown = lines[0].at;
    // A page that is being left is hidden too, and hurries through what nobody has seen.
    if (!document.hidden || bookmarkOf(this.#id) === undefined) setBookmark(this.#id, this.#shown);
  }

  #rest() {
    const [stage, seating, view] = [this.stage, this.#seating, this.#view];
    if (!stage || !seating || !view) return;
    const { prompt } = view;
    const caughtUp = !this.#playback.playing && this.#tv.allows(view.number);
    stage.reseat(seating);
    this.#controls.ask(stage, view, this.#connected && caughtUp);
    showEnding(stage, this.#clock);
    stayAwake(prompt !== null);
    this.#showTitle();
    this.#tv.report(view.number, caughtUp);
    if (!caughtUp) return;
    if (!prompt) {
      part("ending-extras").replaceChildren();
      this.#extras.onEnding?.(view, seating, part("ending-extras"));
      this.#noteEndingSeen();
    } else if (!playsHere(seating, prompt.actor)) {
      if (this.#connected) this.#extras.onWaiting?.(view, seating, part("tray"));
    } else if (prompt.out_of_turn || prompt.kind === "spin") {
      // Whoever has been waiting for another person may be looking away.
      if (seating.players.filter(({ bot }) => !bot).length > 1) this.#clock.sound("yourTurn");
    }
  }

  /** For someone who is in another tab. On show, it waits until the story has caught up. */
  #showTitle() {
    const prompt = (document.hidden || this.#latest === this.#view) && this.#latest?.prompt;
    const yours = prompt && this.#seating && playsHere(this.#seating, prompt.actor);
    document.title = yours ? tr("Your turn! Zathura") : "Zathura";
  }

  #noteEndingSeen() {
    if (!part("ending").hidden && isInSight()) setBookmark(this.#id, undefined);
  }
}
