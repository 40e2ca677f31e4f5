// The Turn link, which a game by message shows once it is another's move or the game is over.

/** @import { TableExtras } from "../host-types.js" */
/** @import { ByMessage, HelpAnswer, SavedGame, SeatingMessage, View } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html, named, smallPrint } from "../shared/dom.js";
import { fieldset, labelled, select } from "../shared/fields.js";
import { saveFile } from "../shared/files.js";
import { LinkBox, LONG_LINK, share } from "../shared/links.js";
import { attempt } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { python } from "../transports/worker.js";
import { SITE } from "./addresses.js";
import { latest } from "./connection.js";
import { changeItems, loadGame, onChange } from "./store.js";

export function onTrust() {
  return tr(
    "This trusts the players. Opening a link again never gives a new spin, but anyone with the link could peek at the luck to come, or play another's turn.",
  );
}

/** @param {View} view @param {SeatingMessage} seating */
function usualWords({ prompt }, { players }) {
  return prompt
    ? tr("Send this link to {name}.", { name: players[prompt.actor].name })
    : tr("Send this link to show everyone the ending.");
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {typeof usualWords} wordsFor with none, the link is not offered
 * @returns {TableExtras}
 */
export function turnLinkFor(id, signal, wordsFor = usualWords) {
  /** An open dialog can outlive the panel that opened it. @type {Panel[]} */
  let panels = [];
  const refresh = async () => {
    const game = await loadGame(id);
    for (const panel of panels) await panel.refresh(game);
  };
  onChange(id, () => panels.length && attempt(refresh), signal);

  /** @param {View} view @param {SeatingMessage} seating @param {HTMLElement} place */
  const offer = (view, seating, place) => {
    if (latest?.game.id !== id || !latest.game.by_message || latest.errand) return;
    if (latest.game.moves.length !== view.number) return;
    place.querySelector(".app-turn")?.remove();
    const words = wordsFor(view, seating);
    if (!words) return;
    const panel = new Panel(latest.game, view, words);
    panels = [...panels.filter(({ box }) => box.field.isConnected), panel];
    place.append(panel.element);
    attempt(() => panel.fill());
  };
  return { onWaiting: offer, onEnding: offer };
}

class Panel {
  /** @param {SavedGame} game @param {View} view @param {string} words */
  constructor(game, { prompt }, words) {
    this.game = game;
    this.isOver = !prompt;
    this.words = html("p", { id: "about-turn-link", role: "status" }, words);
    this.link = html("a", { class: "button bright", "aria-describedby": this.words.id });
    this.link.append(tr("Turn link"));
    this.link.addEventListener("click", (click) => {
      click.preventDefault();
      this.send();
    });
    this.box = new LinkBox();
    this.element = html("div", { class: "app-turn" });
  }

  async fill() {
    await this.refresh(this.game);
    const more = button(tr("More"), () => this.showMore());
    this.element.append(this.words, html("div", { class: "row" }, this.link, more));
    const isFocusFree = document.activeElement?.matches("body, :disabled, #console *");
    if (!this.isOver && !this.game.live && isFocusFree) this.link.focus({ preventScroll: true });
  }

  /** @param {SavedGame} game */
  async refresh(game) {
    this.game = game;
    this.link.href = this.box.field.value = SITE + (await python.call("fragment_for", this.game));
  }

  async send() {
    const url = this.link.href;
    if (url.length > LONG_LINK) this.showMore();
    else await share({ url }, async () => (await this.box.copy(this.words)) || this.showMore());
  }

  showMore() {
    const advice = tr("This link is long. If your chat cuts it, send it as a file.");
    this.box.status.textContent = this.link.href.length > LONG_LINK ? advice : "";
    const save = () => {
      const name = `zathura-turn-${this.game.moves.length}.txt`;
      saveFile(new Blob([this.link.href, "\n"], { type: "text/plain" }), name);
    };
    showDialog(
      tr("Play by message"),
      this.box.element,
      html(
        "div",
        { class: "row" },
        button(tr("Copy"), () => this.box.copy(), { class: "bright" }),
        button(tr("Save as a file"), save),
      ),
      this.box.status,
      ...(this.isOver ? [] : this.choices()),
      smallPrint(onTrust()),
    );
  }

  choices() {
    const { players, by_message } = this.game;
    const { yours, help_answers } = /** @type {ByMessage} */ (by_message);
    const answers = yours.map((seat) => {
      const list = select(helpAnswers(), help_answers[seat]);
      list.addEventListener("change", () =>
        this.change((it) => {
          it.help_answers[seat] = /** @type {HelpAnswer} */ (list.value);
          it.answers_given = players.map(
            (_, n) => (it.answers_given?.[n] ?? 0) + Number(n === seat),
          );
        }),
      );
      return labelled(tr("If {name} is asked for help", { name: players[seat].name }), list);
    });
    const people = [...players.keys()].filter((seat) => !players[seat].bot);
    const boxes = people.map((seat) => {
      const box = html("input", { type: "checkbox", checked: yours.includes(seat) });
      box.addEventListener("change", () =>
        this.change((it) => {
          it.yours = people.filter((n) => (n === seat ? box.checked : it.yours.includes(n)));
        }),
      );
      return html("label", { class: "explained" }, box, named(players[seat].name));
    });
    const why = html("p", {}, tr("An answer left here saves a message. Send the link after it."));
    return [
      ...(answers.length ? [fieldset(tr("Calls for help"), why, ...answers)] : []),
      ...(this.game.live ? [] : [fieldset(tr("Who plays on this device"), ...boxes)]),
    ];
  }

  /** @param {(byMessage: ByMessage) => unknown} edit */
  change(edit) {
    attempt(() => changeItems([this.game.id], ({ by_message }) => by_message && edit(by_message)));
  }
}

/** @returns {[HelpAnswer, string][]} */
function helpAnswers() {
  return [
    ["ask", tr("Send a message to ask")],
    ["offer", tr("Always help")],
    ["refuse", tr("Never help")],
    ["sensible", tr("Help when it is sensible")],
  ];
}
