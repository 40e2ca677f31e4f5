// Console only: the tin console with no game, for a board on a real table.

import { fetchKit } from "../cards/kit.js";
/** @import { Choice } from "../shelf/editions.js" */
/** @import { Deck } from "./deck.js" */
import { ask, offerings } from "../client.js";
import { stayAwake } from "../game/awake.js";
import { button } from "../shared/buttons.js";
import { askInDialog } from "../shared/dialogs.js";
import { html, named, part, styled } from "../shared/dom.js";
import { sentenceFor } from "../shared/notice.js";
import { linkTo } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { followSettings, settings } from "../shared/settings.js";
import { openSettings, readAloudField } from "../shared/settings-fields.js";
import { tr } from "../shared/words.js";
import { EditionChoice } from "../shelf/edition-choice.js";
import { editionFor } from "../shelf/editions.js";
import { listMedia } from "../shelf/media.js";
import { UNSENT } from "../shelf/unsent.js";
import { Controls } from "./controls.js";
import { keepDeck, keptDeck } from "./deck.js";
import { drawPanel } from "./panel.js";

const LONGEST_NAME = 80;

/** @param {AbortSignal} signal */
export async function showConsole(signal) {
  await styled("console/console-only");
  if (signal.aborted) return;
  fetchKit();
  listMedia().catch(() => {});
  stayAwake(true);
  signal.addEventListener("abort", () => stayAwake(false));
  await new ConsoleScreen(signal).open();
}

class ConsoleScreen {
  #name = html("small");
  #place = html("div", { class: "console-place" });
  #opened = new AbortController();
  /** @type {Deck | undefined} */
  #deck;
  /** @type {Controls | undefined} */
  #controls;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const title = html("h1", {}, tr("Console only"), " ", this.#name);
    const again = button(tr("Read the card again"), () => this.#controls?.readCard());
    followSettings(() => (again.hidden = !settings.readAloud), signal);
    const more = html(
      "div",
      { class: "row console-more" },
      again,
      button(tr("Mix the cards"), () => this.#askToMix()),
      button(tr("Edition"), () => this.#askForEdition()),
      button(tr("Print"), () => this.#print()),
      linkTo(html("a", { class: "button" }, tr("Start page")), { screen: "start" }),
    );
    const top = html(
      "div",
      { class: "console-top" },
      title,
      button(tr("Settings"), () => openSettings()),
    );
    const voice = html("div", { class: "paper" }, readAloudField(signal));
    part("screen").append(html("main", {}, top, this.#place, more, voice));

    signal.addEventListener("abort", () => this.#opened.abort());
    // Two tabs share one deck.
    /** @param {StorageEvent} news */
    const follow = ({ key, newValue }) =>
      key === `${UNSENT}setting.console` && newValue && this.open();
    addEventListener("storage", follow, { signal });
  }

  /** Shows the deck that is kept, or why it cannot. */
  async open() {
    this.#opened.abort();
    this.#opened = new AbortController();
    const { signal } = this.#opened;
    this.#controls = undefined;
    this.#place.replaceChildren(html("p", { class: "paper", role: "status" }, tr("Winding up…")));
    try {
      const deck = keptDeck() ?? { edition: (await offerings()).editions[0].key, used: [] };
      this.#deck = deck;
      const edition = await editionFor(deck.edition);
      const box = await ask("box", { edition });
      // The edition may have lost some of them since.
      const used = deck.used.filter((id) => box.faces.some(({ card }) => card.id === id));
      if (signal.aborted) return;
      this.#name.replaceChildren(named(box.edition.name.slice(0, LONGEST_NAME)));
      this.#place.replaceChildren(drawPanel());
      this.#controls = new Controls(box, edition, { ...deck, used }, signal);
      part("spin").focus({ preventScroll: true });
    } catch (error) {
      if (signal.aborted) return;
      const why = html("p", { role: "alert" }, sentenceFor(error));
      const retry = button(tr("Try again"), () => this.open());
      this.#place.replaceChildren(html("div", { class: "paper row" }, why, retry));
    }
  }

  /** @param {Choice} edition */
  #startAgain(edition) {
    keepDeck({ edition, used: [] });
    this.open();
  }

  #askToMix() {
    const edition = this.#deck?.edition;
    if (!edition) return;
    const words = html("p", {}, tr("All the cards go back in the console, for a new game."));
    askInDialog(tr("Mix the cards"), tr("Mix and start again"), [words], async () =>
      this.#startAgain(edition),
    );
  }

  async #askForEdition() {
    const options = await offerings();
    const choice = new EditionChoice(options);
    choice.choose(this.#deck?.edition ?? options.editions[0].key);
    const dialog = askInDialog(tr("Edition"), tr("Load its cards"), [choice.element], async () => {
      await choice.checked();
      const chosen = choice.chosen();
      // The edition that is in the console already keeps its deck.
      const isNew = JSON.stringify(chosen) !== JSON.stringify(this.#deck?.edition);
      if (chosen && isNew) this.#startAgain(chosen);
    });
    dialog.classList.add("console-editions");
  }

  async #print() {
    const { openPrint } = await loaded(import("../print/print.js"));
    if (this.#deck) await openPrint(await editionFor(this.#deck.edition));
  }
}
