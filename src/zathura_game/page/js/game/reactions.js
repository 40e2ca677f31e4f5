// A few pictures that a player can show to the whole table while waiting.

/** @import { Reaction, SeatingMessage } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { html, part, svg } from "../shared/dom.js";
import { role } from "../shared/role.js";
import { followSettings, settings } from "../shared/settings.js";
import { marked, tr } from "../shared/words.js";
import { STILLNESS } from "./clock.js";
import { handOf } from "./crew.js";

const SHOWN_MS = 2400;
// A little longer than the server asks, so that it never has to refuse one of ours.
const REST_MS = 2200;

const EYES = "M-15-12V-7M15-12V-7";
const HEAD = "M0-44A44 44 0 1 1 0 44A44 44 0 1 1 0-44Z";
/**
 * Its name, what is said of whoever shows it, and its shapes with their inks.
 * @type {Record<Reaction, [string, string, ...[string, string][]]>}
 */
const REACTIONS = {
  cheer: [
    marked("Hooray"),
    marked("{name} cheers."),
    ["#f7c63c", "M0-48 15-20 47-15 24 8 30 41 0 26-30 41-24 8-47-15-15-20Z"],
    ["none", "M-14-7Q-10-13-6-7M6-7Q10-13 14-7"],
    ["#d2382a", "M-11 2H11Q9 15 0 15T-11 2Z"],
  ],
  laugh: [
    marked("Ha ha"),
    marked("{name} laughs."),
    ["#7fb544", HEAD],
    ["none", "M-24-19-11-12-24-6M24-19 11-12 24-6"],
    ["#8f2018", "M-25 5H25Q22 32 0 32T-25 5Z"],
    ["#fdf6e0", "M-25 5H25L23 14H-23Z"],
  ],
  gasp: [
    marked("Oh no"),
    marked("{name} gasps."),
    ["#7fd4d0", HEAD],
    ["#fdf6e0", "M-16-26A11 13 0 1 1-16.1-26ZM16-26A11 13 0 1 1 15.9-26Z"],
    ["none", "M-16-14V-11M16-14V-11"],
    ["#8f2018", "M0 9A10 13 0 1 1-.1 9Z"],
  ],
  grumble: [
    marked("Grrr"),
    marked("{name} grumbles."),
    ["#f07f1e", HEAD],
    ["none", `${EYES}M-27-25-8-17M27-25 8-17`],
    ["#fdf6e0", "M-20 12H20V26H-20ZM-7 12V26M7 12V26"],
  ],
  thanks: [
    marked("Thank you"),
    marked("{name} says thank you."),
    ["#d2382a", "M0 43Q-47 10-45-17Q-42-41-20-40Q-6-39 0-24Q6-39 20-40Q42-41 45-17Q47 10 0 43Z"],
    ["none", "M-22-10Q-16-18-10-10M10-10Q16-18 22-10M-11 5Q0 17 11 5"],
  ],
};

/** @param {Reaction} reaction */
function draw(reaction) {
  const [, , ...shapes] = REACTIONS[reaction];
  const frame = { viewBox: "-52 -52 104 104", class: "art", "aria-hidden": "true" };
  return svg(
    "svg",
    frame,
    ...shapes.map(([fill, d]) => svg("path", { fill, d, "stroke-width": 5 })),
  );
}

export class Reactions {
  #place = part("reactions");
  #row = html("div", { class: "reaction-row", hidden: true });
  #toggle = button(draw("laugh"), () => this.#open(this.#row.hidden === true), {
    "aria-label": tr("React"),
    "aria-expanded": "false",
  });
  #said = html("span", { class: "unseen", "aria-live": "polite" });
  /** @type {SeatingMessage | undefined} */
  #seating;

  /**
   * @param {(seat: number, reaction: Reaction) => void} send
   * @param {() => number} turn whose it is on this screen
   * @param {AbortSignal} signal
   */
  constructor(send, turn, signal) {
    for (const reaction of /** @type {Reaction[]} */ (Object.keys(REACTIONS))) {
      const react = () => {
        // On a shared screen, it is most likely whoever is waiting.
        const yours = this.#seating?.yours ?? [];
        const seat = yours.find((each) => each !== turn()) ?? yours[0];
        this.#open(false);
        this.#rest(true);
        setTimeout(() => this.#rest(false), REST_MS);
        send(seat, reaction);
        this.show(seat, reaction);
        dispatchEvent(new Event("uncovered"));
      };
      this.#row.append(button(draw(reaction), react, { "aria-label": tr(REACTIONS[reaction][0]) }));
    }
    this.#place.append(this.#toggle, this.#row, this.#said);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#open(false), { signal });
    addEventListener("role", () => this.#open(false), { signal });
    followSettings(() => this.reseat(this.#seating), signal);
  }

  /** @param {SeatingMessage | undefined} seating */
  reseat(seating) {
    this.#seating = seating;
    this.#toggle.hidden = !settings.reactions || !seating?.started || !seating.yours.length;
    if (this.#toggle.hidden || role.console) this.#open(false);
  }

  /** @param {number} seat @param {Reaction} reaction */
  show(seat, reaction) {
    const [player, hand] = [this.#seating?.players[seat], handOf(seat)];
    if (!settings.reactions || !player || !hand || !Object.hasOwn(REACTIONS, reaction)) return;
    this.#said.textContent = tr(REACTIONS[reaction][1], { name: player.name });
    const { left, top } = hand.getBoundingClientRect();
    const picture = html("div", { class: `reaction paint-${player.color}` }, draw(reaction));
    Object.assign(picture.style, { left: `${left}px`, top: `${top}px` });
    part("screen").append(picture);
    const transform = ["scale(0)", "scale(1.25) rotate(-8deg)", "none"];
    if (!STILLNESS.matches) picture.animate({ transform }, 300);
    setTimeout(() => picture.remove(), SHOWN_MS);
  }

  /** @param {boolean} resting */
  #rest(resting) {
    for (const each of this.#place.querySelectorAll("button")) each.disabled = resting;
  }

  /** A console has them out all the time. @param {boolean} open */
  #open(open) {
    this.#row.hidden = !open && !(role.console && !this.#toggle.hidden);
    this.#toggle.setAttribute("aria-expanded", String(open));
  }
}
