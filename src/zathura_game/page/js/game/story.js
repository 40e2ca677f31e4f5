// The story so far, and its latest sentences as a caption under the board.

/** @import { Line, Player } from "../shared/types.js" */
import { html, part } from "../shared/dom.js";

const CAPTION_LINES = 2;
/** More sentences than this at once are a page being loaded, and are not announced. */
const MAX_ANNOUNCED = 12;

// The log shrinks when the console grows, which would push the latest sentence out of sight.
new ResizeObserver(([{ target }]) => target.scrollTo(0, target.scrollHeight)).observe(part("log"));

export class Story {
  #players;
  #log = part("log");
  #caption = part("caption");

  /** @param {Player[]} players */
  constructor(players) {
    this.#players = players;
  }

  /**
   * Keeps the sentences that are there already, so that a screen reader does not hear them twice.
   * @param {Line[]} lines
   */
  show(lines) {
    while (this.#log.children.length > lines.length) this.#log.lastElementChild?.remove();
    this.#append(lines.slice(this.#log.children.length));
  }

  /** @param {Line} line */
  add(line) {
    this.#append([line]);
  }

  /** @param {Line[]} lines */
  #append(lines) {
    const log = this.#log;
    log.setAttribute("aria-live", lines.length > MAX_ANNOUNCED ? "off" : "polite");
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
    for (const { kind, seat, text } of lines) {
      const paint = kind === "turn_began" ? ` paint-${this.#players[seat].color}` : "";
      log.append(html("p", { class: kind + paint }, text));
    }
    if (following) log.scrollTop = log.scrollHeight;
    const latest = [...log.children].slice(-CAPTION_LINES);
    this.#caption.replaceChildren(...latest.map((line) => html("p", {}, line.textContent ?? "")));
  }
}
