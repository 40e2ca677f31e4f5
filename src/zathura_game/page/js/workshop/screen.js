// The Workshop: its frame, and which bench is in it.

import { ask, host, offerings } from "../client.js";
/** @import { SavedEdition } from "../protocol.js" */
/** @import { Supplies } from "../protocol.js" */
/** @import { Draft, Spot } from "./work.js" */
import { allow, button } from "../shared/buttons.js";
import { isDialogOpen } from "../shared/dialogs.js";
import { art, html, part, styled } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { checkForHost, fileButton, isGift } from "../shared/files.js";
import { remember } from "../shared/memory.js";
import { attempt, notice, sentenceFor } from "../shared/notice.js";
import { closeOnBack, enterLevel, linkTo } from "../shared/places.js";
import { shortcutOf } from "../shared/presses.js";
import { loaded } from "../shared/problem.js";
import { marked, tr } from "../shared/words.js";
import { addEditionFile } from "../shelf/editions.js";
import { listMedia } from "../shelf/media.js";
import { boardBench } from "./board-bench.js";
import { Controls, row, sign } from "./controls.js";
import { cardsBench, closeCard } from "./deck.js";
import { markMistake, whereIs } from "./mistakes.js";
import { askForStart, firstEdition, showMyEditions, startFromStandard } from "./my-editions.js";
import { oddsBench } from "./odds-bench.js";
import { give, play, print, save } from "./results.js";
import { trialBench } from "./trial-bench.js";
import { Work } from "./work.js";

/** @type {Record<Spot["bench"], {title: string, emblem: string, draw: (work: Work, controls: Controls) => Node[]}>} */
const BENCHES = {
  board: { title: marked("Board"), emblem: "earth", draw: boardBench },
  cards: { title: marked("Cards"), emblem: "card-back", draw: cardsBench },
  odds: { title: marked("Spinner and odds"), emblem: "die-safe", draw: oddsBench },
  trial: { title: marked("Try it"), emblem: "robot", draw: trialBench },
};

/** @param {AbortSignal} signal */
export async function showWorkshop(signal) {
  await Promise.all([
    styled("workshop/workshop"),
    styled("workshop/benches"),
    styled("sound/recorder"),
    listMedia().catch(() => {}),
  ]);
  if (signal.aborted) return;
  document.title = tr("Workshop");
  await new Workshop(signal).ready().catch(() => {});
}

class Workshop {
  #signal;
  #controls = new Controls();
  /** @type {Promise<Work> | undefined} */
  #first;
  /** @type {Work | undefined} */
  #work;
  #name = html("input", { dir: "auto", autocomplete: "off", "data-place": "name", readonly: true });
  #author = html("input", {
    dir: "auto",
    autocomplete: "off",
    "data-place": "author",
    maxlength: 20,
  });
  #undo = this.#historyButton("undo", tr("Undo"));
  #redo = this.#historyButton("redo", tr("Redo"));
  #tabs = Object.entries(BENCHES).map(([key, { title, emblem }]) => {
    const bench = /** @type {Spot["bench"]} */ (key);
    const go = (/** @type {Work} */ work) => work.lookAt({ bench, card: undefined });
    const onPress = bench === "trial" ? this.#ifSound(go) : this.#withWork(go);
    return button([art(emblem), html("span", {}, tr(title))], onPress, { value: bench });
  });
  #bench = html("div", { class: "bench", tabindex: -1 });
  #verdict = html("p", { role: "status" });
  #showMe = button(tr("Show me"), () => this.#goToMistake(), { hidden: true });
  #reminder = html("div");
  #main;
  /** @type {(() => unknown) | undefined} */
  #leaveCard;

  /** Its buttons work at once: each waits for the host's first answer. @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    const home = html("a", { class: "home", "aria-label": tr("Start page") }, art("token-back"));
    const title = html("h1", { tabindex: -1 }, tr("Workshop"));
    const bar = row(
      button(tr("Play it"), this.#ifSound(play), { class: "go big" }),
      button(tr("Give to a friend"), this.#ifSound(give), { class: "bright" }),
    );
    // A phone's bar has no room for these two.
    const rest = [
      button(tr("Save as a file"), this.#ifSound(save)),
      button(tr("Print"), this.#ifSound(print)),
    ];
    const [below, wide] = [
      html("div", { class: "row take-away" }),
      matchMedia("(min-width: 43.75em)"),
    ];
    const placeRest = () => (wide.matches ? bar : below).append(...rest);
    wide.addEventListener("change", placeRest, { signal });
    placeRest();
    this.#main = html(
      "main",
      { id: "workshop" },
      html(
        "div",
        { class: "workshop-top" },
        linkTo(home, { screen: "start" }),
        title,
        this.#undo,
        this.#redo,
      ),
      html(
        "div",
        { class: "paper draft-bar" },
        labelled(tr("Name"), this.#name),
        labelled(tr("Made by"), this.#author),
        this.#draftButtons(),
      ),
      html("div", { class: "tabs" }, ...this.#tabs),
      this.#bench,
      below,
      this.#reminder,
      html(
        "div",
        { class: "workshop-end" },
        html("div", { class: "verdict" }, this.#verdict, this.#showMe),
        bar,
      ),
      this.#controls.news,
    );
    part("screen").replaceChildren(this.#main);
    title.focus();
    this.#name.oninput = () => this.#work?.type("name", () => this.#rename());
    this.#author.oninput = () => this.#work?.sign(this.#author.value);
    addEventListener("shelved", () => this.#work?.hearShelf(), { signal });
    addEventListener("reachable", () => this.#work?.check().catch(() => {}), { signal });
    const letBackClose = (/** @type {Event} */ event) =>
      closeOnBack(/** @type {CustomEvent<HTMLDialogElement>} */ (event).detail);
    addEventListener("covered", letBackClose, { signal });
    // Not before something has been made here.
    const remind = () => host.reminder && this.#reminder.append(host.reminder(signal));
    addEventListener("made", remind, { signal, once: true });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    let across = innerWidth;
    const refit = () => {
      if (across !== innerWidth && this.#work?.spot.bench === "board") this.#redraw();
      across = innerWidth;
    };
    addEventListener("resize", refit, { signal });
  }

  /** After a failure, the next press asks again. */
  async ready() {
    if (!this.#first) {
      this.#bench.replaceChildren(html("p", { class: "paper" }, tr("Opening the Workshop…")));
    }
    this.#first ??= ask("supplies")
      .then((stock) => this.#openFirst(stock))
      .catch((error) => {
        this.#first = undefined;
        const why = html("p", { class: "paper", role: "alert" }, sentenceFor(error));
        this.#bench.replaceChildren(why);
        throw error;
      });
    const first = await this.#first;
    return this.#work ?? first;
  }

  /** @param {Supplies} stock */
  async #openFirst(stock) {
    const opening = this.#open(await firstEdition(stock), stock);
    // One that cannot be opened must not keep the Workshop shut.
    return opening.catch((error) => {
      notice(sentenceFor(error));
      return this.#open(startFromStandard(stock), stock);
    });
  }

  /** @param {(work: Work) => unknown} task */
  #withWork(task) {
    return async () => task(await this.ready());
  }

  /** @param {(work: Work, signal: AbortSignal) => unknown} task */
  #ifSound(task) {
    return this.#withWork(async (work) => {
      this.#main.classList.add("waiting");
      try {
        if (await work.check()) this.#goToMistake();
        else await task(work, this.#signal);
      } finally {
        this.#main.classList.remove("waiting");
      }
    });
  }

  /** @param {"undo" | "redo"} way @param {string} label */
  #historyButton(way, label) {
    const words = html("span", { class: "when-roomy" }, label);
    return button([sign(way), words], () => this.#work?.[way](), { "aria-disabled": "true" });
  }

  #draftButtons() {
    const file = fileButton(tr("Open an edition"), async (chosen) => {
      if (await isGift(chosen)) {
        return (await loaded(import("../gifts/opening.js"))).openGiftFile(chosen);
      }
      await checkForHost(chosen, (await offerings()).max_edition_megabytes);
      const { stock } = await this.ready();
      await this.#open((await addEditionFile(await ask("open_edition", chosen))).saved, stock);
    });
    /** @param {Work} work */
    const mine = ({ stock }) =>
      showMyEditions(
        (saved) => this.#open(saved, stock),
        async (id) => id === this.#work?.draft.id && this.#openFirst(stock),
      );
    /** @param {Work} work */
    const starts = async ({ stock }) => {
      const saved = await askForStart(stock);
      if (saved) (await this.#open(saved, stock)).keep();
    };
    return row(
      button(tr("New edition"), this.#withWork(starts)),
      button(tr("My editions"), this.#withWork(mine)),
      file,
    );
  }

  /** One from a file stays as it came, until it is changed here. @param {SavedEdition} saved @param {Supplies} stock */
  async #open(saved, stock) {
    const draft = /** @type {Draft} */ ({ ...saved, is_draft: true });
    if (!saved.is_draft) {
      draft.edition = await ask("as_draft", { edition: saved.edition });
      draft.origin = structuredClone(draft.edition);
    }
    const work = new Work(draft, stock, saved.is_draft && !Object.keys(saved.edits).length);
    this.#work = work;
    this.#name.readOnly = false;
    remember("open-draft", draft.id, "sessionStorage");
    const isShown = () => work === this.#work && !this.#signal.aborted;
    work.addEventListener("redraw", () => isShown() && this.#redraw());
    work.addEventListener("retouch", () => isShown() && this.#retouch());
    attempt(() => isShown() && this.#redraw());
    return work;
  }

  #rename() {
    if (this.#work) this.#work.edition.name = this.#name.value;
  }

  #redraw() {
    const work = this.#work;
    if (!work) return;
    const { bench, card } = work.spot;
    const shown =
      bench === "cards" && card !== undefined && work.edition.cards[card] ? "card" : bench;
    const moved = this.#bench.dataset.shown !== shown;
    const { scrollY } = window;
    this.#bench.dataset.shown = shown;
    if (moved) this.#leaveCard?.();
    if (moved && shown === "card") {
      this.#leaveCard = enterLevel(() => this.#work && closeCard(this.#work, this.#controls));
    }
    this.#name.value = work.edition.name;
    this.#author.value = work.edition.author ?? "";
    for (const tab of this.#tabs) tab.setAttribute("aria-pressed", String(tab.value === bench));
    this.#controls.redraw(this.#bench, () => BENCHES[bench].draw(work, this.#controls));
    scrollTo(0, moved ? 0 : scrollY);
    this.#retouch();
  }

  #retouch() {
    const work = this.#work;
    if (!work) return;
    const flaw = flawIn(work);
    const warnings = [
      ...work.news,
      flaw && `${tr("{title}:", { title: whereIs(flaw, work).name })} ${flaw.message}`,
      !work.unkept && work.trouble,
      work.unkept,
    ];
    const text = warnings.filter(Boolean).join(" ");
    if (this.#verdict.textContent !== text) this.#verdict.textContent = text;
    this.#showMe.hidden = !flaw;
    this.#verdict.classList.toggle("only-news", text === work.news.join(" "));
    allow(this.#undo, work.past.length > 0);
    allow(this.#redo, work.future.length > 0);
    this.#controls.retouch();
    markMistake(this.#main, work);
  }

  #goToMistake() {
    const work = this.#work;
    const flaw = work && flawIn(work);
    if (!flaw) return;
    work.lookAt(whereIs(flaw, work).spot);
    const wrong = markMistake(this.#main, work);
    const controls = "button, input, select, textarea";
    const control = wrong?.matches(controls) ? wrong : wrong?.querySelector(controls);
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    wrong?.scrollIntoView({ block: "center" });
  }

  /** A field for words has the browser's own undo. @param {KeyboardEvent} event */
  #onKey(event) {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    const key = shortcutOf(event);
    if (typing || isDialogOpen() || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.#work?.[key === "y" || event.shiftKey ? "redo" : "undo"]();
  }
}

/** A mistake, or else a card whose words are not right. An open card says that itself. @param {Work} work */
function flawIn({ mistake, doubt, spot }) {
  if (mistake || !doubt || doubt.card === spot.card) return mistake;
  return { place: ["cards", doubt.card], message: doubt.note };
}
