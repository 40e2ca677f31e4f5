// Plays moves out one by one, at this screen's own pace.

/** @import { Line, View } from "../protocol.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { Stage } from "./stage.js" */
import { offerTip } from "../learning/tips.js";
import { inSight, isInSight } from "../shared/attention.js";
import { settings } from "../shared/settings.js";
import { say } from "../sound/voice.js";
import { vibrate } from "../toy/gestures.js";
import { cheerNewLeader } from "./lead.js";
import { directAttention, moodOf, timeFor } from "./pacing.js";
import { isHeld, read } from "./reading.js";
import { SCENES } from "./scenes.js";

/** @typedef {{lines: Line[], view?: View}} Move the view is needed only if the game waits there */

const CRASH = [80, 40, 200];
const TIP_MS_A_LETTER = 40;
// About two rounds of four players.
const FAR_BEHIND_MOVES = 20;

/**
 * A story's lines, by the number of moves played. The opening comes first.
 * @param {Line[]} story
 */
export function movesOf(story) {
  /** @type {Move[]} */
  const moves = Array.from({ length: (story.at(-1)?.at ?? 0) + 1 }, () => ({ lines: [] }));
  for (const line of story) moves[line.at].lines.push(line);
  return moves;
}

export class Playback {
  #clock;
  #follower;
  /** @type {(() => unknown)[]} */
  #queue = [];
  #cutting = false;
  /** @type {(value?: unknown) => void} */
  lookAgain = () => {};
  playing = false;

  /**
   * @param {Clock} clock
   * @param {object} follower
   * @param {(line: Line) => void} [follower.onLine] called as each event begins
   * @param {(move: Move) => boolean} [follower.allows] if not, the move waits for `lookAgain`
   * @param {(move: Move) => void} [follower.onShown] called once all of a move has been shown
   * @param {() => void} follower.onRest called after each step
   */
  constructor(clock, follower) {
    this.#clock = clock;
    this.#follower = follower;
  }

  /**
   * @param {() => Stage} stage the one that is current when the moves come up
   * @param {Move[]} moves
   */
  add(stage, moves) {
    this.#enqueue(moves.map((move) => () => this.#play(stage(), move)));
  }

  /**
   * Drop whatever has not been shown, and then run `show`.
   * @param {() => unknown} show
   */
  cutTo(show) {
    this.#queue = [];
    this.#cutting = true;
    this.#clock.hurry();
    this.#enqueue([show]);
    this.lookAgain();
  }

  /** Skip the rest of the move that is being shown. */
  skip() {
    if (this.playing) this.#clock.hurry();
  }

  /** @param {(() => unknown)[]} steps */
  async #enqueue(steps) {
    this.#queue.push(...steps);
    if (this.playing || !steps.length) return;
    this.playing = true;
    for (let step = this.#queue.shift(); step; step = this.#queue.shift()) {
      this.#cutting = false;
      this.#clock.relax();
      this.#clock.behind = this.#queue.length > FAR_BEHIND_MOVES;
      await step();
      await this.#clock.wait(0); // which never ends if the screen has been left
      this.playing = this.#queue.length > 0;
      this.#follower.onRest();
    }
  }

  /**
   * @param {Stage} stage
   * @param {Move} move
   */
  async #play(stage, move) {
    const clock = this.#clock;
    while (this.#follower.allows?.(move) === false) {
      await new Promise((resolve) => (this.lookAgain = resolve));
      if (this.#cutting) return;
    }
    for (const line of move.lines) {
      // Behind a dialog nobody would see an event, and no screen reader would hear it.
      if (!isInSight()) await clock.waitFor(inSight());
      const began = performance.now();
      const scene = /** @type {Scene<Line>} */ (SCENES[line.kind]);
      const { ms, tempo } = timeFor(line, stage);
      clock.tempo = tempo;
      this.#follower.onLine?.(line);
      directAttention([line]);
      clock.sound(scene.suspense);
      await scene.reveal?.(stage, line);
      const revealed = performance.now();
      stage.tell(line);
      if (line.kind === "piece_lost" && !clock.hurrying) vibrate(CRASH);
      // No skip passes a young reader's card, and the tap that ends it skips nothing else.
      const held = isHeld(line);
      if (held && !this.#cutting) clock.relax();
      clock.sound(scene.sound?.(line));
      await Promise.all([scene.act?.(stage, line), read(line, clock)]);
      if (held && !this.#cutting) clock.relax();
      await cheerNewLeader(stage, line, clock);
      stage.advance(line);
      clock.setMood(moodOf(stage));
      // The last sentence before a question stays up anyway, so nobody need wait for it.
      const last = line === move.lines.at(-1) && !!move.view?.prompt && !this.#queue.length;
      // A card must stay long enough to be seen, however long it took to come out.
      const spent = performance.now() - (line.kind === "card_drawn" ? revealed : began);
      await clock.wait(last || held ? 0 : ms * clock.slowness - spent);
      await this.explain(stage, line, last);
    }
    clock.tempo = 1;
    if (!this.#cutting) this.#follower.onShown?.(move);
  }

  /**
   * Show the line's tip, if it has one that is new.
   * @param {Stage} stage
   * @param {Line} line
   * @param {boolean} last
   */
  async explain(stage, line, last) {
    const clock = this.#clock;
    const tip = clock.unwatched ? undefined : offerTip(line, stage, clock.hurrying);
    if (!tip || clock.hurrying) return;
    const spoken = settings.readAloud && clock.waitFor(say(tip.text));
    // A tip stays up while the game goes on, so only a young reader's game waits for it.
    const waits = settings.pace === "young" && !last;
    const ms = waits ? tip.text.length * TIP_MS_A_LETTER * clock.slowness : 0;
    await Promise.all([spoken, clock.wait(ms, tip.dismissed)]);
  }
}
