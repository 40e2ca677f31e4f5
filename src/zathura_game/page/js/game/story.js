// The story so far, and its latest sentence as the caption.

/** @import { Line, Player } from "../protocol.js" */
import { html, part } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/** More sentences than this at once are a page being loaded, and are not announced. */
const MAX_ANNOUNCED = 12;

/** Someone who has scrolled back further than this is reading, and is left in peace. */
const READING_PX = 80;

export function keepLatestInSight() {
  const log = part("log");
  let height = 0;
  const follow = () => {
    const behind = Math.min(height, log.scrollHeight) - log.scrollTop - log.clientHeight;
    height = log.scrollHeight;
    if (behind < READING_PX) log.scrollTop = height;
  };
  // Measured with the next frame, which must lay the page out anyway.
  new MutationObserver(() => requestAnimationFrame(follow)).observe(log, { childList: true });
  new ResizeObserver(() => log.scrollTo(0, (height = log.scrollHeight))).observe(log);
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
    this.#announce(lines.at(-1));
  }

  /** @param {Line} line */
  add(line) {
    this.#append([line]);
    this.#announce(line);
  }

  /** A card's words stand on the card alone. @param {Line | undefined} line */
  #announce(line) {
    this.#caption.textContent =
      line?.kind === "card_drawn"
        ? tr("{name} gets a card.", { name: this.#players[line.seat].name })
        : (line?.text ?? "");
  }

  /** @param {Line[]} lines */
  #append(lines) {
    const log = this.#log;
    log.setAttribute("aria-live", lines.length > MAX_ANNOUNCED ? "off" : "polite");
    for (const line of lines) {
      const paint = line.kind === "turn_began" ? ` paint-${this.#players[line.seat].color}` : "";
      log.append(html("p", { class: line.kind + paint }, line.text));
    }
  }
}
