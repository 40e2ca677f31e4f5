// The question of the moment, and the control that answers it.

import { effectBadge } from "../cards/badges.js";
import { faceArt } from "../crew/looks.js";
import { closeBubble } from "../learning/bubble.js";
import { isInSight, onSight } from "../shared/attention.js";
/** @import { Ask, Option, Player, Prompt, View } from "../protocol.js" */
/** @import { Stage } from "./stage.js" */
import { button } from "../shared/buttons.js";
import { art, html, named, part, partOf, shipArt } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { notice } from "../shared/notice.js";
import { settle } from "../shared/presses.js";
import { role } from "../shared/role.js";
import { settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { hush } from "../sound/voice.js";
import { handle, vibrate } from "../toy/gestures.js";
import { playsHere } from "./crew.js";
import { isForeign, readQuestion } from "./reading.js";

/** The questions that have a piece of the toy brought out for them. @type {Partial<Record<Ask, string[]>>} */
const TOOLS = {
  roll: ["die-safe"],
  lever: ["lever-arm", "lever-base"],
  orb: ["zathura"],
};

/** @type {Ask[]} */
const CALLS_FOR_HELP = ["roll", "offer"];
const WANTED = [120, 60, 120];

export class Controls {
  #id;
  #send;
  #spin = partOf(HTMLButtonElement, "spin");
  #key = partOf(HTMLButtonElement, "key");
  #go = partOf(HTMLButtonElement, "go");
  #tray = part("tray");
  #rolledAt = -1;
  #buzzedAt = -1;
  /** @type {HTMLButtonElement | undefined} */
  #offered;
  /** @type {{stage: Stage, view: View} | undefined} */
  #asking;

  /**
   * @param {string} id of the game
   * @param {(number: number, act: string) => void} send
   * @param {AbortSignal} signal
   */
  constructor(id, send, signal) {
    this.#id = id;
    this.#send = send;
    handle(this.#spin, "turn", () => this.#spin.querySelector("svg + svg"));
    handle(this.#key, "turn", () => this.#key.querySelector("svg"));
    this.#spin.addEventListener("click", () => this.#act("spin"));
    this.#go.addEventListener("click", () => this.#act("card"));
    this.#key.addEventListener("click", () => {
      this.#asking?.stage.slot.windKey();
      remember("key", this.#moment());
      this.#offerGo();
    });
    part("prompt").addEventListener("click", () => this.#readAloud());
    // The next step gets the focus back from whatever has closed, or has been tapped.
    onSight(() => {
      this.#settleChoice();
      this.#refocus();
    }, signal);
    const tapped = (/** @type {MouseEvent} */ { detail, target }) => {
      if (detail > 0 && !part("story").contains(/** @type {Node} */ (target))) this.#refocus();
    };
    addEventListener("click", tapped, { signal });
  }

  /** Take every control away. */
  rest() {
    // Firefox gives no keys to the page while a disabled button has the focus.
    this.#offered?.blur();
    this.#offered = undefined;
    for (const control of [this.#spin, this.#key, this.#go]) control.disabled = true;
    this.#tray.replaceChildren();
    part("question").textContent = "";
    part("call").hidden = true;
    part("look-up").hidden = !role.console;
    document.body.classList.remove("wanted");
  }

  /** @param {Player} player */
  point(player) {
    part("actor").className = `paint-${player.color}`;
    part("actor").replaceChildren(shipArt(player), html("span", {}, named(player.name)));
  }

  /**
   * @param {Stage} stage
   * @param {View} view
   * @param {boolean} live false while the screen is catching up, or cannot reach its host
   */
  ask(stage, view, live) {
    this.#asking = { stage, view };
    this.rest();
    const { prompt, suggested, turn } = view;
    if (!prompt) return;
    const { players } = stage.seating;
    const player = players[prompt.actor];
    this.point(player);
    if (!live) return;
    // A ship that a card has moved answers for itself, and helps nobody.
    if (prompt.out_of_turn) call(player, CALLS_FOR_HELP.includes(prompt.kind) && players[turn]);
    if (playsHere(stage.seating, prompt.actor)) {
      if (this.#rollsByItself(view)) return this.#send(view.number, "roll");
      part("question").textContent = prompt.text;
      if (role.console) this.#lightUp(view.number);
      this.#offerAnswers(prompt, suggested, players);
      this.#readAloud();
    } else if (role.tv && !player.away && !player.bot && !player.stand_in) {
      // The room hears the question, and sees the answers that are on the phone.
      part("question").textContent = prompt.text;
      for (const option of prompt.is_chance || TOOLS[prompt.kind] || prompt.kind === "roller"
        ? []
        : prompt.options) {
        this.#tray.append(
          html("p", { class: "choice" }, ...this.#faceOf(prompt.kind, option, players)),
        );
      }
      this.#readAloud();
    } else {
      part("question").textContent = player.away
        ? tr("Waiting for their move. They are not connected.")
        : tr("Waiting for their move.");
    }
  }

  /** So that it is plain from across the room whose phone is wanted. @param {number} number */
  #lightUp(number) {
    const paint = getComputedStyle(part("actor")).getPropertyValue("--paint");
    part("console").style.setProperty("--wanted", paint);
    document.body.classList.add("wanted");
    if (this.#buzzedAt !== number) vibrate(WANTED);
    this.#buzzedAt = number;
  }

  /** Once only for each question, so that a roll which cannot be saved is not tried for ever. @param {View} view */
  #rollsByItself({ prompt, number }) {
    const wanted = settings.rollForMe && prompt?.kind === "roll" && prompt.out_of_turn;
    if (!wanted || this.#rolledAt === number) return false;
    this.#rolledAt = number;
    return true;
  }

  /** With no step to take, the focus goes to the page, where Enter skips ahead. */
  #refocus() {
    if (!isInSight() || part("game").hidden || !part("ending").hidden) return;
    const next = this.#offered ?? part("go-on");
    if (!next.hidden) next.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  #readAloud() {
    const [name, question] = [part("actor").textContent ?? "", part("question").textContent];
    if (!(this.#offered || role.tv) || !question) return;
    const answers = [...this.#tray.querySelectorAll(".choice")];
    readQuestion(tr("{name}! {question}", { name, question }), answers);
  }

  /** @param {HTMLButtonElement} control */
  #offer(control) {
    this.#offered = control;
    control.disabled = false;
    control.focus({ preventScroll: true });
    // Only once the screen has been fitted to its words, or it would scroll for nothing.
    const reveal = () => control.scrollIntoView({ block: "nearest" });
    requestAnimationFrame(() => requestAnimationFrame(reveal));
  }

  /** The key is not a move, so this browser remembers when it was turned, for after a reload. */
  #moment() {
    return `${this.#id} ${this.#asking?.view.number}`;
  }

  #offerGo() {
    this.#key.disabled = true;
    part("question").textContent = tr("Now press GO!");
    this.#offer(this.#go);
    this.#readAloud();
  }

  /**
   * @param {Prompt} prompt
   * @param {string | null} suggested
   * @param {Player[]} players
   */
  #offerAnswers({ kind, options }, suggested, players) {
    if (kind === "spin") return this.#offer(this.#spin);
    if (kind === "card")
      return recall("key") === this.#moment() ? this.#offerGo() : this.#offer(this.#key);
    for (const option of options) {
      const { act } = option;
      const answer = button(this.#faceOf(kind, option, players), () => this.#act(act), {
        class: TOOLS[kind] ? "tool" : kind === "roller" ? "roller" : "choice",
        "aria-label": kind === "roller" && option.label,
      });
      if (kind === "roll" || kind === "orb") {
        handle(answer, kind === "roll" ? "throw" : "turn", () => answer.querySelector("svg"));
      }
      this.#tray.append(answer);
      if (act !== suggested) continue;
      if (options.length > 1 && kind !== "roller") {
        answer.classList.add("suggested");
        answer.append(html("small", { id: "suggestion", "aria-hidden": "true" }, tr("Suggested")));
        answer.setAttribute("aria-describedby", "suggestion");
      }
      this.#offer(answer);
    }
    this.#settleChoice();
  }

  /** @param {Ask} kind @param {Option} option @param {Player[]} players */
  #faceOf(kind, option, players) {
    const language = this.#asking?.stage.latest("card_drawn")?.card_language;
    if (option.steps) return faceOfOption(option, language);
    if (kind === "roller") {
      // Everyone rolls the same die, so there is nothing to read.
      const seat = Number(option.act.split(" ")[1]);
      return [faceArt(players[seat], seat, "waving"), html("span", {}, named(players[seat].name))];
    }
    const pictures = TOOLS[kind]?.map((name) => art(name)) ?? pictureOf(option.act, players);
    return [html("span", { class: "picture" }, ...pictures), html("span", {}, option.label)];
  }

  /** Luck cannot be answered wrongly, but a choice can: a spare press might give a token away. */
  #settleChoice() {
    if (!this.#offered || this.#asking?.view.prompt?.is_chance) return;
    for (const answer of this.#tray.children) settle(answer);
  }

  /** @param {string} act */
  #act(act) {
    vibrate(20);
    hush();
    closeBubble();
    notice("");
    this.rest();
    if (this.#asking) this.#send(this.#asking.view.number, act);
  }
}

/**
 * @param {string} act
 * @param {Player[]} players
 */
function pictureOf(act, players) {
  const [verb, object] = act.split(" ");
  if (verb === "pick") return [shipArt(players[Number(object)])];
  if (verb === "choose") return [];
  return [art(object ? `token-${object}` : "blast")];
}

/** One of a card's own options: its text, and what it will do. @param {Option} option @param {string} [cardLanguage] */
function faceOfOption({ label, detail = "", steps = [] }, cardLanguage) {
  const words = named(label);
  if (isForeign(cardLanguage)) words.lang = String(cardLanguage);
  const badges = steps.length ? steps.map(effectBadge) : [effectBadge({ effect: "none" })];
  return [
    html("span", { class: "option-badges" }, ...badges),
    html("span", {}, words, " ", html("span", { class: "option-detail" }, detail)),
  ];
}

/**
 * A question out of turn is easy to miss, so it says whose it is across the board.
 * @param {Player} player
 * @param {Player | false} asker
 */
function call(player, asker) {
  const banner = part("call");
  banner.className = `paint-${player.color}`;
  banner.replaceChildren(
    shipArt(player),
    html("b", {}, tr("{name}!", { name: player.name })),
    html(
      "span",
      {},
      " ",
      asker ? tr("{name} needs you.", { name: asker.name }) : tr("The card has moved your ship."),
    ),
  );
  banner.hidden = false;
}
