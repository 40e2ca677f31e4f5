// The story so far, and its latest sentences as a caption under the board.

/** @import { Line, Player } from "../protocol.js" */
import { html, part } from "../shared/dom.js";

const CAPTION_LINES = 2;
/** More sentences than this at once are a page being loaded, and are not announced. */
const MAX_ANNOUNCED = 12;

/** The log shrinks when the console grows, which would push the latest sentence out of sight. */
export function keepLatestInSight() {
  new ResizeObserver(([{ target }]) => target.scrollTo(0, target.scrollHeight)).observe(
    part("log"),
  );
}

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
    const told = [...this.#log.children];
    const parting = told.findIndex((sentence, at) => sentence.textContent !== lines[at]?.text);
    for (const sentence of parting < 0 ? [] : told.slice(parting)) sentence.remove();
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
    for (const line of lines) {
      const paint = line.kind === "turn_began" ? ` paint-${this.#players[line.seat].color}` : "";
      log.append(html("p", { class: line.kind + paint }, line.text));
    }
    if (following) log.scrollTop = log.scrollHeight;
    const latest = [...log.children].slice(-CAPTION_LINES);
    this.#caption.replaceChildren(...latest.map((line) => html("p", {}, line.textContent ?? "")));
  }
}
