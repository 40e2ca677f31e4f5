// The Cards bench: the deck, a page at a time, or else the card that is open.

/** @import { Controls } from "./controls.js" */
/** @import { Work } from "./work.js" */
import { html } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { nameOfLanguage } from "../shared/language-choice.js";
import { finder } from "../shared/typing.js";
import { knownLanguages, language, tr, trn } from "../shared/words.js";
import { cardEditor, showOpenCard } from "./card-editor.js";
import { row, sign } from "./controls.js";
import { newCardId } from "./edits.js";
import { cardFace } from "./face.js";
import { pickStep } from "./steps.js";

const CARDS_A_PAGE = 24;

/** @type {string[]} */
let languages = [];
knownLanguages().then((tags) => (languages = tags), console.warn);

/** @param {Work} work @param {Controls} controls */
export function cardsBench(work, controls) {
  const { edition, spot, stock } = work;
  const { card: open } = spot;
  if (open !== undefined && edition.cards[open]) {
    return cardEditor(work, controls, open, () => closeCard(work, controls));
  }
  const total = edition.cards.reduce((sum, { count }) => sum + count, 0);
  const addCard = async () => {
    const step = await pickStep(stock, false);
    if (!step) return;
    const card = { id: newCardId(edition), text: "", count: 1, steps: [step] };
    const spot = { card: edition.cards.length, part: 0, search: "" };
    work.change(() => edition.cards.push(card), spot);
    showOpenCard();
  };
  const found = matches(work);
  const pages = Math.ceil(found.length / CARDS_A_PAGE);
  const page = Math.max(0, Math.min(spot.page, pages - 1));
  const pager = () =>
    controls.stepper("page", tr("Page"), { value: page + 1, low: 1, high: pages }, (number) => {
      work.lookAt({ page: number - 1 });
      document.querySelector(".deck-top")?.scrollIntoView();
    });
  const top = html(
    "div",
    { class: "paper row spread deck-top", "data-place": "cards" },
    html("h2", {}, trn("{count} card", "{count} cards", total)),
    controls.button(
      "new",
      [sign("more"), tr("New card")],
      total < stock.limits.max_cards && addCard,
      {
        class: "bright",
      },
    ),
    edition.cards.length > CARDS_A_PAGE && searchForm(work, controls),
  );
  const shown = found.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE);
  const deck = html("ul", { class: "deck" }, ...shown.map((index) => tile(work, controls, index)));
  const pagers = pages > 1 ? [html("div", { class: "paper pager" }, pager())] : [];
  const none = found.length ? "" : tr("No card has those words.");
  const outcome = controls.kept("outcome", () => html("p", { class: "problem", role: "status" }));
  outcome.textContent = none;
  return [
    top,
    outcome,
    deck,
    ...pagers,
    html("div", { class: "paper" }, languageList(work, controls)),
  ];
}

/** @param {Work} work @param {Controls} controls */
export function closeCard(work, controls) {
  const open = work.spot.card ?? 0;
  const page = Math.floor(Math.max(0, matches(work).indexOf(open)) / CARDS_A_PAGE);
  work.lookAt({ card: undefined, page });
  controls.focus(`card ${open}`);
}

/** It picks the voice that reads them. @param {Work} work @param {Controls} controls */
function languageList(work, controls) {
  const [label, chosen] = [tr("Language of your cards"), work.edition.language ?? ""];
  /** @type {[string, string][]} */
  const choices = [...new Set(["", ...languages, language, chosen])].map((tag) => [
    tag,
    tag ? nameOfLanguage(tag, language) : tr("Not chosen"),
  ]);
  const pick = (/** @type {string} */ tag) =>
    work.change((edition) => (edition.language = tag || undefined));
  return labelled(label, controls.list("language", label, choices, chosen, pick));
}

/** The indexes of the cards that hold the words that are looked for, in the order that they come. @param {Work} work */
function matches(work) {
  const holdsIt = finder(work.spot.search);
  const { cards } = work.edition;
  const found = cards.flatMap((card, index) =>
    holdsIt(card.text || (work.wordingOf(card)?.text ?? "")) ? index : [],
  );
  return found.sort((one, other) => Number(!cards[one].first) - Number(!cards[other].first));
}

/** @param {Work} work @param {Controls} controls */
function searchForm(work, controls) {
  const field = controls.kept("search", () => html("input", { enterkeyhint: "search" }));
  field.value = work.spot.search;
  field.oninput = () => field.value || work.lookAt({ search: "" });
  const find = () => work.lookAt({ search: field.value, page: 0 });
  field.onkeydown = ({ key }) => (key === "Enter" ? find() : undefined);
  const form = row(
    labelled(tr("Look for a card"), field),
    controls.button("find", tr("Find"), find),
  );
  form.classList.add("search");
  return form;
}

/** @param {Work} work @param {Controls} controls @param {number} index */
function tile(work, controls, index) {
  const card = work.edition.cards[index];
  const face = cardFace(card);
  controls.follow(() => face.word(work.wordingOf(card)?.text));
  const copies = card.count > 1 ? [html("b", { class: "counter" }, `×${card.count}`)] : [];
  const open = () => {
    work.lookAt({ card: index, part: 0 });
    showOpenCard();
  };
  const attributes = { class: "tile", "data-place": `cards/${index}` };
  return html(
    "li",
    {},
    controls.button(`card ${index}`, [face.element, ...copies], open, attributes),
  );
}
