// Moving what localStorage held before there was a shelf. A key goes only once its contents are
// safe, and moving one twice changes nothing, so this may be cut short anywhere.

/** @import { Choice } from "./editions.js" */
import { host } from "../client.js";
import { forget, recall, remember, rememberedKeys } from "../shared/memory.js";
import { changeSettings } from "../shared/settings.js";
import { checksum } from "./checksum.js";
import { newEdition } from "./editions.js";
import { isShallow } from "./parts.js";
import { keepItem, sendAll, UNSENT, unsent } from "./unsent.js";

const DRAFT = "draft.";

export function moveToShelf() {
  const drafts = rememberedKeys().filter((key) => key.startsWith(DRAFT));
  const draftIds = new Map(drafts.map(recall).map((each) => [outline(each?.edition), each?.id]));
  let isSafe = true;
  /** @param {boolean} wasStored */
  const note = (wasStored) => (isSafe &&= wasStored);

  /** Set-up and the console held copies. One that is just like a draft gives way to it. @param {any} edition @returns {Choice} */
  const choiceFor = (edition) => {
    if (typeof edition !== "object" || !edition || !isShallow(edition)) return String(edition);
    const [id, draft] = [checksum(JSON.stringify(edition)), draftIds.get(outline(edition))];
    const hidden = draft ? ["thrown_away"] : [];
    note(keepItem(newEdition({ id, edition, is_draft: false, hidden })));
    return { own: draft ?? id };
  };
  /** @param {any} old */
  const referring = (old) => ({ ...old, edition: choiceFor(old.edition) });

  /** @type {Record<string, (old: any) => any>} */
  const asSettings = {
    editions(old) {
      [old].flat().forEach(choiceFor);
      return {};
    },
    settings: (old) => old,
    language: (language) => ({ language }),
    name: (name) => ({ name }),
    paper: (paper) => ({ paper }),
    tips: (seenTips) => ({ seenTips }),
    setup: (old) => ({ setup: referring(old) }),
    "setup-by-message": (old) => ({ setupByMessage: referring(old) }),
    console: ({ edition, used }) => ({ console: referring({ edition, used }) }),
  };
  const keys = Object.keys(asSettings).filter((key) => rememberedKeys().includes(key));
  for (const key of keys) {
    const old = recall(key);
    if (old && isShallow(old)) note(changeSettings(asSettings[key](old)));
  }
  for (const key of drafts) note(keepItem(asItem(key), key));
  if (recall("open-draft")) remember("open-draft", recall("open-draft"), "sessionStorage");

  if (isSafe) return [...keys, ...drafts, "open-draft"].forEach(forget);
  // With no room for a second copy, the first stays until the host has it.
  sendAll().then(() => {
    const left = [...unsent().keys()].map((key) => key.slice(UNSENT.length));
    drafts.filter((key) => !left.includes(key)).forEach(forget);
    if (left.every((key) => drafts.includes(key))) keys.forEach(forget);
  });
}

/** What a draft has in common with the copy that Play it made of it. @param {any} edition */
function outline(edition) {
  const { name, track, spinner, house_pieces, cards } = (isShallow(edition) && edition) || {};
  const deck = [cards].flat().map((card) => [card?.id, card?.count]);
  return JSON.stringify([name, track, spinner, house_pieces, deck]);
}

/** One that is not a draft stays as it is, and the host sets it aside. @param {string} key */
function asItem(key) {
  const draft = recall(key);
  if (!draft || !isShallow(draft)) return localStorage.getItem(`zathura.${key}`);
  if (draft.version !== 1) return draft;
  const { id, edition, origin, source, changed, revision } = draft;
  const edits = { [revision || "first"]: 1 };
  return newEdition({ id, edition, origin, source, changed: changed / 1000, edits });
}

/** Each name had the time of the last game before it was removed. */
export async function moveRemovedNames() {
  for (const entry of [recall("removed-names")].flat()) {
    const [name, until] = [entry].flat();
    if (typeof name === "string" && until > 0) await host.shelf.markName(name, true, until);
  }
  forget("removed-names");
}
