// After Play again: each screen follows to the next table when it is ready.

import { lobbies } from "../client.js";
import { isInSight, onSight } from "../shared/attention.js";
/** @import { SeatingMessage } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { html } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { attempt } from "../shared/notice.js";
import { goToTable } from "../shared/places.js";
import { settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";

// How long the ending must have been in sight, with nothing over it.
const ENDING_MS = 8000;
const YOUNG_ENDING_MS = 15_000;

export class NextGame {
  #id;
  #signal;
  /** Whether there was a next game when we came. If so, this one is being visited. @type {boolean | undefined} */
  #visiting;
  #awaited = false;
  #endingShown = false;
  #ready = false;
  #timer = 0;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.#id = id;
    this.#signal = signal;
    onSight(() => this.#endingShown && this.#countDown(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {SeatingMessage} seating */
  follow({ next_table }) {
    // So that a reload, or a change of language, is not taken for a visit.
    if (next_table === null) remember("playing-at", this.#id, "sessionStorage");
    this.#visiting ??= recall("playing-at") !== this.#id;
    this.#awaited = !this.#visiting && next_table !== null;
    this.#goIfReady();
  }

  /**
   * @param {SeatingMessage} seating
   * @param {HTMLElement} place on the ending
   */
  offer({ next_table, yours }, place) {
    if (!this.#endingShown) this.#countDown();
    this.#endingShown = true;
    if (!next_table) return;
    const sentence = this.#visiting
      ? tr("This table has played again since.")
      : tr("The next game is ready. You will join it in a moment.");
    place.append(html("p", {}, sentence));
    // For a player, Play again leads there already.
    if (yours.length && !this.#visiting) return;
    const go = () => this.#go();
    place.append(button(tr("Go to the latest game"), go, { class: "sea" }));
  }

  #countDown() {
    this.#ready = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.#ready = true;
        this.#goIfReady();
      },
      settings.pace === "young" ? YOUNG_ENDING_MS : ENDING_MS,
    );
  }

  #goIfReady() {
    if (this.#awaited && this.#ready && isInSight()) attempt(() => this.#go());
  }

  async #go() {
    const id = await lobbies.latest(this.#id);
    if (!this.#signal.aborted && isInSight()) goToTable(id);
  }
}
