// One card: what it does, what it says, its picture, and how many there are.

/** @import { DraftCard } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Work } from "./work.js" */
import { cardPicture } from "../cards/pictures.js";
import { showDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { attempting } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { panel, row } from "./controls.js";
import { newCardId } from "./edits.js";
import { cardFace } from "./face.js";
import { StepEditor } from "./steps.js";

/**
 * @param {Work} work
 * @param {Controls} controls
 * @param {number} index
 * @param {() => void} close
 */
export function cardEditor(work, controls, index, close) {
  const { edition, stock } = work;
  const card = edition.cards[index];
  const place = `cards/${index}`;
  const face = cardFace(card);
  controls.follow(() => face.word(work.wordingOf(card)?.text));
  const room = stock.limits.max_cards - edition.cards.reduce((sum, { count }) => sum + count, 0);
  const steps = new StepEditor(work, controls, card);
  const words = steps.wordsField(
    `${place}/text`,
    tr("Words on the card"),
    card,
    () => work.wordingOf(card)?.text,
  );
  const suggest = attempting(async () => {
    await work.check();
    work.change(() => (card.text = work.wordingOf(card)?.text ?? ""));
  });
  const note = html("p", { class: "problem" });
  controls.follow(() => (note.textContent = work.wordingOf(card)?.note ?? ""));
  const copy = () => {
    const twin = { ...structuredClone(card), id: newCardId(edition), count: 1 };
    work.change(() => edition.cards.splice(index + 1, 0, twin), { card: index + 1 });
    showOpenCard();
  };
  const discard = () => work.change(() => edition.cards.splice(index, 1), { card: undefined });
  const copies = { value: card.count, low: 1, high: card.count + room };
  return [
    html(
      "div",
      {
        class: "tin showcase",
        role: "group",
        "aria-label": tr("Card {card}", { card: index + 1 }),
        tabindex: -1,
      },
      face.element,
      row(
        controls.button("picture", tr("Change the picture"), () => pickPicture(work, card)),
        controls.button("done", tr("Done"), close, { class: "bright" }),
      ),
    ),
    html(
      "div",
      { class: "card-parts" },
      panel(
        `${place}/steps`,
        tr("What happens?"),
        ...steps.list(card.steps, `${place}/steps`, false),
      ),
      panel(
        place,
        tr("What does it say?"),
        words,
        note,
        row(controls.button("suggest", tr("Use the suggested words"), suggest)),
      ),
      html(
        "div",
        { class: "paper row spread" },
        controls.stepper(`${place}/count`, tr("Copies in the deck"), copies, (count) =>
          work.change(() => (card.count = count)),
        ),
        row(
          controls.button("copy", tr("Make one like it"), room > 0 && copy),
          controls.button("discard", tr("Throw away"), edition.cards.length > 1 && discard),
        ),
      ),
    ),
  ];
}

/** On a phone, that leaves room for its steps beneath it. */
export function showOpenCard() {
  const showcase = document.querySelector(".showcase");
  if (!(showcase instanceof HTMLElement)) return;
  showcase.focus({ preventScroll: true });
  if (getComputedStyle(showcase).position === "sticky") scrollTo(0, 0);
  else showcase.scrollIntoView();
}

/** @param {Work} work @param {DraftCard} card */
function pickPicture(work, card) {
  const { pictures } = work.stock;
  /** @param {string | undefined} picture @param {string} label */
  const choice = (picture, label) => {
    const pick = () => {
      dialog.close();
      work.change((edition) => {
        card.picture = picture;
        // A built-in card would go on showing its own.
        if (!picture && Object.hasOwn(pictures, card.id)) card.id = newCardId(edition);
      });
    };
    const drawn = cardPicture(picture, picture ? [] : [card]);
    const pressed = String(picture === card.picture);
    return button(drawn, pick, { class: "tile", "aria-label": label, "aria-pressed": pressed });
  };
  const choices = Object.entries(pictures).map(([id, text]) => choice(id, text));
  const gallery = html("div", { class: "gallery" }, choice(undefined, tr("Plain")), ...choices);
  const dialog = showDialog(tr("Change the picture"), gallery);
}
