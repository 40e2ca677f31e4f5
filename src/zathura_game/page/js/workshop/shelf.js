// My editions: carrying on with a draft, or starting another.

/** @import { Design, Stock } from "./asking.js" */
/** @import { Draft } from "./drafts.js" */
import { askInDialog, showDialog } from "../shared/dialogs.js";
import { button, html, named } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { language, tr, trn } from "../shared/words.js";
import { row } from "./controls.js";
import { dropDraft, listDrafts, newDraft } from "./drafts.js";

/** The one that was open last, or else a copy of the first built-in edition. @param {Stock} stock */
export function firstDraft(stock) {
  const { drafts } = listDrafts();
  const last = drafts.find(({ id }) => id === recall("open-draft")) ?? drafts[0];
  return last ?? startFrom(Object.values(stock.built_in)[0], stock);
}

/** @param {Design} model @param {Stock} stock */
function startFrom(model, stock) {
  const taken = new Set(listDrafts().drafts.map(({ edition }) => edition.name));
  let name = tr("My edition");
  for (let number = 2; taken.has(name); number++) name = tr("My edition {number}", { number });
  const edition = { ...structuredClone(model), name };
  return newDraft({ edition, origin: model === stock.blank ? null : model, source: "" });
}

/** @param {Stock} stock @param {(draft: Draft) => void} open */
export function showStarts(stock, open) {
  const choices = [stock.blank, ...Object.values(stock.built_in)].map((model) => {
    const start = () => {
      dialog.close();
      open(startFrom(model, stock));
    };
    return button(model === stock.blank ? tr("Blank") : model.name, start, { class: "sea big" });
  });
  const dialog = showDialog(
    tr("New edition"),
    html("p", {}, tr("What will you start from? Your other editions are kept.")),
    html("div", { class: "starts" }, ...choices),
  );
}

/**
 * @param {(draft: Draft) => void} open
 * @param {(id: string) => void} onDropped
 */
export function showShelf(open, onDropped) {
  const { drafts, unreadable } = listDrafts();
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const items = drafts.map((draft) => {
    const name = () => named(draft.edition.name);
    const carryOn = () => {
      dialog.close();
      open(draft);
    };
    const drop = () =>
      askInDialog(
        tr("Throw it away for good?"),
        tr("Throw away"),
        [html("b", {}, name())],
        async () => {
          dropDraft(draft.id);
          item.remove();
          onDropped(draft.id);
        },
      );
    const label = [name(), html("small", {}, when.format(draft.changed))];
    /** @type {HTMLElement} */
    const item = html(
      "li",
      {},
      row(button(label, carryOn, { class: "sea" }), button(tr("Throw away"), drop)),
    );
    return item;
  });
  const newer = trn(
    "{count} more cannot be opened by this version of Zathura. It is kept.",
    "{count} more cannot be opened by this version of Zathura. They are kept.",
    unreadable,
  );
  const dialog = showDialog(
    tr("My editions"),
    html(
      "p",
      {},
      tr("Whatever you change is kept in this browser. Save as a file to keep it anywhere else."),
    ),
    html("ul", { class: "drafts" }, ...items),
    ...(unreadable ? [html("p", { class: "problem" }, newer)] : []),
  );
}
