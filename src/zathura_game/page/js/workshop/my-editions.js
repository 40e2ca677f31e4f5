// My editions: carrying on with one, starting another, and throwing one away.

import { host } from "../client.js";
/** @import { SavedEdition, SetAside } from "../protocol.js" */
/** @import { Design, Supplies } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { askInDialog, askWhich, showDialog } from "../shared/dialogs.js";
import { html, named } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { notice, sentenceFor } from "../shared/notice.js";
import { settle } from "../shared/presses.js";
import { tr } from "../shared/words.js";
import { aboutEdition } from "../shelf/describing.js";
import { eraseEdition, isThrownAway, listEditions, newEdition } from "../shelf/editions.js";
import { tidyMedia } from "../shelf/media-limits.js";
import { row } from "./controls.js";

/** A new edition can be made even if the others cannot be listed. */
async function inUse() {
  try {
    return (await listEditions()).editions.filter((each) => !isThrownAway(each));
  } catch (error) {
    notice(sentenceFor(error));
    return [];
  }
}

let isTidy = false;

/** Photos and voices go with the last card that had them. @param {string} [erased] */
async function tidyUp(erased) {
  const { editions, set_aside } = await listEditions();
  if (!set_aside.length) await tidyMedia(editions, erased);
}

/** The one that this tab had open, or the latest, or else a copy of a built-in one. @param {Supplies} stock */
export async function firstEdition(stock) {
  const editions = await inUse();
  // Only once, since Undo outlasts a visit to another screen.
  if (!isTidy) tidyUp().catch(() => {});
  isTidy = true;
  const last = editions.find(({ id }) => id === recall("open-draft")) ?? editions[0];
  return last ?? startFromStandard(stock);
}

/** @param {Supplies} stock */
export function startFromStandard(stock) {
  return startFrom(Object.values(stock.built_in)[0], stock, []);
}

/** @param {Design} model @param {Supplies} stock @param {SavedEdition[]} others */
function startFrom(model, stock, others) {
  const taken = new Set(others.map(({ edition }) => edition.name));
  let name = tr("My edition");
  for (let number = 2; taken.has(name); number++) name = tr("My edition {number}", { number });
  const edition = { ...structuredClone(model), name };
  return newEdition({ edition, origin: model === stock.blank ? null : model });
}

/** @param {Supplies} stock */
export async function askForStart(stock) {
  const others = await inUse();
  /** @type {Parameters<typeof askWhich<Design>>[2]} */
  const starts = [stock.blank, ...Object.values(stock.built_in)].map((model) => [
    model,
    model === stock.blank ? tr("Blank") : model.name,
    { class: "sea big" },
  ]);
  const why = tr("What will you start from? Your other editions are kept.");
  const model = await askWhich(tr("New edition"), why, starts, "starts");
  return model && startFrom(model, stock, others);
}

/**
 * @param {(saved: SavedEdition) => Promise<unknown>} open
 * @param {(id: string) => Promise<unknown>} onThrownAway
 */
export async function showMyEditions(open, onThrownAway) {
  const lists = html("div");
  const thrownAway = html("details");

  /** @param {() => Promise<unknown>} change */
  const thenRedraw = (change) => async () => {
    await change();
    await draw();
    // Another button has just come under the finger.
    lists.querySelectorAll("button").forEach(settle);
    dialog.querySelector("button")?.focus();
  };

  /** @param {SetAside} edition */
  const eraseButton = ({ id, name }) => {
    const erase = thenRedraw(() => eraseEdition(id).then(() => tidyUp(id).catch(console.warn)));
    const words = [html("b", {}, named(name))];
    const ask = () => askInDialog(tr("Delete it for good?"), tr("Delete"), words, erase);
    return button(tr("Delete"), ask);
  };

  /** @param {SavedEdition} saved */
  const rowFor = (saved) => {
    const { id, edition } = saved;
    const label = [named(edition.name), html("small", {}, aboutEdition(saved))];
    if (isThrownAway(saved)) {
      const bringBack = thenRedraw(() => host.shelf.mark([id], "thrown_away", false));
      const who = html("span", { class: "who" }, ...label);
      return row(who, button(tr("Bring back"), bringBack), eraseButton({ id, name: edition.name }));
    }
    const carryOn = () => open(saved).then(() => dialog.close());
    const throwAway = thenRedraw(async () => {
      await host.shelf.mark([id], "thrown_away", true);
      thrownAway.open = true;
      await onThrownAway(id);
    });
    return row(button(label, carryOn, { class: "sea" }), button(tr("Throw away"), throwAway));
  };

  async function draw() {
    const { editions, set_aside } = await listEditions();
    const list = (/** @type {Node[]} */ rows, /** @type {string} */ name) =>
      html("ul", { class: name }, ...rows.map((each) => html("li", {}, each)));
    const gone = editions.filter(isThrownAway).map(rowFor);
    thrownAway.replaceChildren(html("summary", {}, tr("Thrown away")), list(gone, "put-away"));
    thrownAway.hidden = gone.length === 0;
    const unreadable = set_aside.map((each) => {
      const why = tr("{name} cannot be opened by this version of Zathura. It is kept.", each);
      return row(html("span", { class: "who" }, why), eraseButton(each));
    });
    lists.replaceChildren(
      list(editions.filter((each) => !isThrownAway(each)).map(rowFor), "drafts"),
      list(unreadable, "put-away"),
      thrownAway,
    );
  }

  await draw();
  const kept = tr("Whatever you change is kept at once. Your next backup will have it too.");
  const dialog = showDialog(tr("My editions"), html("p", {}, kept), lists);
}
