// The question of the moment, and the control that answers it.

/** @import { Cast, Player, Prompt } from "../shared/types.js" */
/** @import { Stage } from "./stage.js" */
import { closeBubble } from "../learning/bubble.js";
import { art, button, html, part, partOf, shipArt } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { attempt } from "../shared/notice.js";
import { hush } from "../sound/voice.js";
import { ask, canStandIn, playsHere } from "../table/seats.js";
import { readQuestion } from "./reading.js";

const PATIENCE_MS = 25_000;
const AWAY_PATIENCE_MS = 2000;

/** The acts that have a piece of the toy brought out for them. */
const TOOLS = /** @type {Record<string, string[]>} */ ({
  roll: ["die-safe"],
  lever: ["lever-arm", "lever-base"],
  orb: ["zathura"],
});

export class Controls {
  #onAct;
  #spin = partOf(HTMLButtonElement, "spin");
  #key = partOf(HTMLButtonElement, "key");
  #go = partOf(HTMLButtonElement, "go");
  #tray = part("tray");
  #patience = 0;
  /** @type {HTMLButtonElement | undefined} */
  #offered;
  /** @type {Stage | undefined} */
  #stage;

  /** @param {(number: number, act: string) => void} onAct */
  constructor(onAct) {
    this.#onAct = onAct;
    this.#spin.addEventListener("click", () => this.#act("spin"));
    this.#go.addEventListener("click", () => this.#act("card"));
    this.#key.addEventListener("click", () => {
      this.#stage?.slot.windKey();
      remember("key", this.#moment());
      this.#offerGo();
    });
    part("prompt").addEventListener("click", () => this.#readAloud());
    // The next step gets the focus back from whatever has closed, or has been tapped.
    const refocus = () => (this.#offered ?? part("go-on")).focus({ preventScroll: true });
    addEventListener("focuslost", refocus);
    addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && !part("story").contains(/** @type {Node} */ (target))) refocus();
    });
  }

  #readAloud() {
    const question = part("question").textContent;
    if (!this.#offered || !question) return;
    readQuestion(`${part("actor").textContent}! ${question}`, [
      ...this.#tray.querySelectorAll(".choice"),
    ]);
  }

  /** @param {HTMLButtonElement} control */
  #offer(control) {
    this.#offered = control;
    control.disabled = false;
    control.focus();
  }

  /** The key is not a move, so this browser remembers when it was turned, for after a reload. */
  #moment() {
    return `${location.pathname} ${this.#stage?.view.number}`;
  }

  #offerGo() {
    this.#key.disabled = true;
    part("question").textContent = "Now press GO!";
    this.#offer(this.#go);
    this.#readAloud();
  }

  /** Take every control away. */
  rest() {
    for (const control of [this.#spin, this.#key, this.#go]) control.disabled = true;
    clearTimeout(this.#patience);
    this.#offered = undefined;
    this.#tray.replaceChildren();
    part("question").textContent = "";
    part("call").hidden = true;
  }

  /** @param {Player} player */
  point(player) {
    part("actor").className = `paint-${player.color}`;
    part("actor").replaceChildren(shipArt(player), html("span", {}, player.name));
  }

  /**
   * @param {Stage} stage
   * @param {boolean} live false while the screen is catching up, or cannot reach the server
   */
  ask(stage, live) {
    this.#stage = stage;
    this.rest();
    const { prompt, suggested, turn } = stage.view;
    if (!prompt) return;
    const { players } = stage.seating;
    const player = players[prompt.actor];
    this.point(player);
    if (!live) return;
    if (prompt.out_of_turn) call(player, players[turn]);
    if (playsHere(stage.seating, prompt.actor)) {
      part("question").textContent = prompt.text;
      this.#offerAnswers(prompt, suggested, players);
      this.#readAloud();
    } else {
      const away = player.away ? " They are not connected." : "";
      part("question").textContent = `Waiting for their move.${away}`;
      this.#offerWayOut(stage.seating, prompt.actor);
    }
  }

  /**
   * @param {Prompt} prompt
   * @param {string | null} suggested
   * @param {Player[]} players
   */
  #offerAnswers(prompt, suggested, players) {
    if (prompt.kind === "spin") return this.#offer(this.#spin);
    if (prompt.kind === "card")
      return recall("key") === this.#moment() ? this.#offerGo() : this.#offer(this.#key);
    for (const { act, label } of prompt.options) {
      const pictures = TOOLS[act]?.map((name) => art(name)) ?? pictureOf(act, players);
      const content = [html("span", { class: "picture" }, ...pictures), html("span", {}, label)];
      const answer = button(content, () => this.#act(act), {
        class: TOOLS[act] ? "tool" : "choice",
      });
      this.#tray.append(answer);
      if (act === suggested) this.#offer(answer);
    }
  }

  /**
   * The offer does not take the focus, so that an idle Enter cannot press it.
   * @param {Cast} seating
   * @param {number} awaited
   */
  #offerWayOut(seating, awaited) {
    const { name, away, bot } = seating.players[awaited];
    if (bot || !canStandIn(seating, awaited)) return;
    const label = `Let a bot play for ${name}`;
    const offerBot = () =>
      this.#tray.append(button(label, () => attempt(() => ask("stand-in", { seat: awaited }))));
    this.#patience = setTimeout(offerBot, away ? AWAY_PATIENCE_MS : PATIENCE_MS);
  }

  /** @param {string} act */
  #act(act) {
    hush();
    closeBubble();
    this.rest();
    if (this.#stage) this.#onAct(this.#stage.view.number, act);
  }
}

/**
 * @param {string} act
 * @param {Player[]} players
 */
function pictureOf(act, players) {
  const [verb, object] = act.split(" ");
  if (verb === "pick") return [shipArt(players[Number(object)])];
  return [art(object ? `token-${object}` : "blast")];
}

/**
 * A question out of turn is easy to miss, so it says whose it is across the board.
 * @param {Player} player
 * @param {Player} asker
 */
function call(player, asker) {
  const banner = part("call");
  banner.className = `paint-${player.color}`;
  const name = html("b", {}, `${player.name}!`);
  banner.replaceChildren(shipArt(player), name, html("span", {}, ` ${asker.name} needs you.`));
  banner.hidden = false;
}
