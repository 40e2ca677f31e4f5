// One card: what it does, what it says, its picture, and how many there are.

/** @import { Controls } from "./controls.js" */
/** @import { Work } from "./work.js" */
import { html } from "../shared/dom.js";
import { explained } from "../shared/fields.js";
import { marked, tr } from "../shared/words.js";
import { panel, row } from "./controls.js";
import { cardFace } from "./face.js";
import { pictureControls, twinOf, voiceControls } from "./own-touches.js";
import { tryCard } from "./results.js";
import { StepEditor } from "./steps.js";

// A phone shows one of these at a time.
const PARTS = [
  marked("Steps"),
  marked("Words"),
  marked("Picture"),
  marked("Voice"),
  marked("Deck"),
];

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
  const suggest = async () => {
    await work.check();
    work.change(() => (card.text = work.wordingOf(card)?.text ?? ""));
  };
  const note = html("p", { class: "problem" });
  controls.follow(() => (note.textContent = work.wordingOf(card)?.note ?? ""));
  const copy = async () => {
    const twin = await twinOf(work, card);
    work.change(() => edition.cards.splice(index + 1, 0, twin), { card: index + 1 });
    showOpenCard();
  };
  const discard = () => work.change(() => edition.cards.splice(index, 1), { card: undefined });
  const copies = { value: card.count, low: 1, high: card.count + room };
  const first = controls.kept("first", () =>
    explained({ type: "checkbox" }, tr("Comes first"), tr("It is drawn before the other cards.")),
  );
  const box = /** @type {HTMLInputElement} */ (first.firstChild);
  controls.follow(() => (box.checked = card.first === true));
  box.onchange = () => work.change(() => (card.first = box.checked));
  const parts = [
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
    panel(`${place}/drawing`, tr("Picture"), ...pictureControls(work, controls, card)),
    panel(`${place}/voice`, tr("Voice"), ...voiceControls(work, controls, card)),
    panel(
      `${place}/deck`,
      tr("Deck"),
      controls.stepper(`${place}/count`, tr("Copies in the deck"), copies, (count) =>
        work.change(() => (card.count = count)),
      ),
      first,
      row(
        controls.button("copy", tr("Make one like it"), room > 0 && copy),
        controls.button("discard", tr("Throw away"), edition.cards.length > 1 && discard),
      ),
    ),
  ];
  const shown = work.spot.part ?? 0;
  parts[shown].classList.add("in-front");
  const tabs = PARTS.map((title, part) =>
    controls.button(`part ${part}`, tr(title), () => work.lookAt({ part }), {
      "aria-pressed": String(part === shown),
    }),
  );
  const tryIt = () => tryCard(work, index);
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
        controls.button("try", tr("Try this card"), tryIt, { class: "sea" }),
        controls.button("done", tr("Done"), close, { class: "bright" }),
      ),
    ),
    html("div", { class: "card-parts" }, html("div", { class: "part-tabs" }, ...tabs), ...parts),
  ];
}

export function showOpenCard() {
  const showcase = document.querySelector(".showcase");
  if (showcase instanceof HTMLElement) showcase.focus({ preventScroll: true });
  scrollTo(0, 0);
}
