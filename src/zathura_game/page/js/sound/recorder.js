// Recording a card: a button to hold, and the microphone behind it.

import { button } from "../shared/buttons.js";
import { art, html } from "../shared/dom.js";
import { attempt, notice } from "../shared/notice.js";
import { isPress } from "../shared/presses.js";
import { Problem } from "../shared/problem.js";
import { changeSettings, settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { listen } from "./microphone.js";
import { MAX_SECONDS, packed } from "./recordings.js";
import { hush, sayRecorded } from "./voice.js";

// A shorter press leaves it on until the next, for whoever cannot hold a button.
const HOLD_MS = 500;
// A take that is left, and not stopped, is not kept.
const LEFT = "left";
const FEWEST_SECONDS = 0.3;

export class Recorder {
  #hold = html("button", { type: "button", class: "go big hold" });
  #label = html("span", {}, tr("Hold to record"));
  #bar = html("progress", { max: MAX_SECONDS, value: 0, "aria-hidden": "true" });
  #status = html("p", { role: "status" });
  #kept = html("div", { class: "row" });
  element = html("div", { class: "recorder" }, this.#hold, this.#bar, this.#kept, this.#status);
  /** @type {AbortController | undefined} */
  #recording;
  #began = 0;
  /** @type {(data?: string) => Promise<unknown>} */
  #keep = async () => {};

  constructor() {
    const hold = this.#hold;
    hold.append(art("sign-microphone", "sign"), this.#label);
    hold.addEventListener("pointerdown", (event) => {
      hold.setPointerCapture(event.pointerId);
      this.#press(event);
    });
    hold.addEventListener("keydown", (key) => {
      if (!isPress(key)) return;
      key.preventDefault(); // or a click would follow
      this.#press(key);
    });
    // A screen reader only clicks.
    hold.addEventListener("click", (click) => {
      if (click.detail === 0 && click.timeStamp - this.#began > HOLD_MS) this.#press(click);
    });
    for (const release of ["pointerup", "pointercancel", "keyup"]) {
      hold.addEventListener(release, ({ timeStamp }) => {
        if (timeStamp - this.#began > HOLD_MS) this.#recording?.abort();
      });
    }
    hold.addEventListener("contextmenu", (menu) => menu.preventDefault());
  }

  /**
   * @param {string | false} card its id, if it has a recording
   * @param {(data?: string) => Promise<unknown>} keep with nothing, it removes the recording
   */
  show(card, keep) {
    this.#recording?.abort(LEFT);
    this.#keep = keep;
    const play = () => {
      if (settings.muted) changeSettings({ muted: false });
      if (card) sayRecorded(card);
    };
    const remove = () => keep().then(() => this.#hold.focus());
    this.#kept.replaceChildren(
      button([art("sign-play", "sign"), tr("Listen")], play, { class: "bright" }),
      button(tr("Remove the voice"), remove),
    );
    this.#kept.hidden = !card;
    this.#status.textContent = card
      ? tr("This card has a voice.")
      : tr("You have {seconds} seconds.", { seconds: MAX_SECONDS });
  }

  /** @param {Event} press */
  #press({ timeStamp }) {
    this.#began = timeStamp;
    if (this.#recording) this.#recording.abort();
    else attempt(() => this.#record());
  }

  async #record() {
    const [recording, keep] = [(this.#recording = new AbortController()), this.#keep];
    const { signal } = recording;
    const before = this.#status.textContent;
    hush();
    notice("");
    this.#hold.classList.add("on");
    this.#label.textContent = tr("Stop");
    document.addEventListener("visibilitychange", () => recording.abort(LEFT), { signal });
    let since = Infinity;
    const begin = () => {
      since = performance.now();
      this.#status.textContent = tr("Speak now!");
    };
    const watch = setInterval(() => {
      this.#bar.value = Math.max(0, performance.now() - since) / 1000;
      if (!this.#hold.offsetParent) recording.abort(LEFT);
      if (this.#bar.value >= MAX_SECONDS) recording.abort();
    }, 100);
    const sound = await listen(signal, begin).finally(() => {
      clearInterval(watch);
      recording.abort();
      this.#recording = undefined;
      this.#bar.value = 0;
      this.#hold.classList.remove("on");
      this.#label.textContent = tr("Hold to record");
      this.#status.textContent = before;
    });
    if (signal.reason === LEFT) return;
    if (!sound || sound.duration < FEWEST_SECONDS) {
      throw new Problem(tr("Nothing was recorded. Hold the button down while you speak."));
    }
    await keep(packed(sound.getChannelData(0)));
  }
}
