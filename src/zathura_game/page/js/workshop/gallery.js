// The stock pictures, in groups, with a search.

import { fetchKit } from "../cards/kit.js";
import { cardPicture } from "../cards/pictures.js";
import { drawingOf } from "../cards/press.js";
/** @import { DraftCard } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { finder } from "../shared/typing.js";
import { marked, tr } from "../shared/words.js";

/** A picture is in the first group that fits its id or its visitor. @type {[string, RegExp][]} */
const GROUPS = [
  [marked("Zorgons"), /zorgon|queen-(crown|fleet)/],
  [marked("The robot"), /robot/],
  [
    marked("Animals"),
    /\b(cow|cat|dog|whale|duck|hamster|worm|snail|dragon|bee|penguin|octopus|dinosaur|elephant|goat|parrot|frog|kangaroo|sheep|spider|shark|turtle|raccoon|monkey|jellyfish)\b/,
  ],
  [
    marked("Food"),
    /jam|popcorn|banana|pea|meatball|bean|soda|jelly|gum|sauce|soup|donut|spaghetti|potato|custard|cheese|cream|cookie|pizza|melon|pie-|honey|cone/,
  ],
  [marked("People and aliens"), /hiccup|sneezer|alien|grandma|baby|magic|giant|genie|teddy|pilot/],
  [marked("Space and things"), /./],
];

/**
 * @param {Record<string, string>} pictures the text of each one's card, by its id
 * @param {DraftCard} card
 * @param {(picture: string | undefined) => void} pick
 */
export async function showGallery(pictures, card, pick) {
  await fetchKit(Object.keys(pictures));
  /** @param {string | undefined} picture @param {string} label */
  const choice = (picture, label) => {
    const choose = () => {
      dialog.close();
      pick(picture);
    };
    const pressed = String(picture === card.picture && !card.drawing);
    const attributes = { class: "tile", "aria-label": label, "aria-pressed": pressed };
    return button(cardPicture(picture, picture ? [] : card.steps), choose, attributes);
  };
  const groups = GROUPS.map(([title]) => {
    const gallery = html("div", { class: "gallery" });
    return {
      title: tr(title),
      gallery,
      section: html("section", {}, html("h3", {}, tr(title)), gallery),
    };
  });
  const tiles = Object.entries(pictures).map(([id, text]) => {
    const names = `${id} ${drawingOf(`card-${id}`)?.dataset.visitor}`;
    const group = groups[GROUPS.findIndex(([, fits]) => fits.test(names))];
    const tile = choice(id, text);
    group.gallery.append(tile);
    return { tile, words: `${text} ${group.title}` };
  });
  groups[groups.length - 1].gallery.append(choice(undefined, tr("Plain")));

  const field = html("input", { autocomplete: "off" });
  const none = html("p", { class: "problem", role: "status" });
  field.addEventListener("input", () => {
    const holdsIt = finder(field.value);
    for (const { tile, words } of tiles) tile.hidden = !holdsIt(words);
    for (const { section } of groups)
      section.hidden = !tiles.some(({ tile }) => !tile.hidden && section.contains(tile));
    none.textContent = tiles.some(({ tile }) => !tile.hidden) ? "" : tr("No card has those words.");
  });
  const jumps = groups.map(({ title, section }) => button(title, () => section.scrollIntoView()));
  const dialog = showDialog(
    tr("Pick a picture"),
    labelled(tr("Look for a picture"), field),
    html("div", { class: "row groups" }, ...jumps),
    none,
    ...groups.map(({ section }) => section),
  );
}
