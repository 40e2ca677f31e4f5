// The editions on the shelf. Everything that offers one refers to it, and never copies it.

/** @import { Edition, Editions, SavedEdition } from "../protocol.js" */
import { ask, host } from "../client.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { backupOf } from "./parts.js";
import { dropUnsent, keepItem, parsed, sendAll, unsent } from "./unsent.js";

/** @typedef {string | {own: string}} Choice the key of a built-in edition, or the id of one's own */

export function freshId() {
  const halves = crypto.getRandomValues(new Uint32Array(2));
  return [...halves].map((half) => half.toString(36)).join("");
}

/** It is not kept until `keepItem`. @param {Partial<SavedEdition> & {edition: Edition}} parts @returns {SavedEdition} */
export function newEdition(parts) {
  const head = { id: freshId(), format: 2, revision: 0, hidden: [], came_from: null };
  const blank = { edits: {}, is_draft: true, origin: null, source: "" };
  return { kind: "edition", ...head, changed: Date.now() / 1000, ...blank, ...parts };
}

/** @param {SavedEdition} saved */
export function isThrownAway({ hidden }) {
  return hidden.includes("thrown_away");
}

/** The latest first, with any that the host could not store. @returns {Promise<Editions>} */
export async function listEditions() {
  await sendAll();
  const { editions, set_aside } = await host.shelf.editions();
  const byId = new Map(editions.map((each) => [each.id, each]));
  for (const [key, text] of unsent()) {
    if (key.includes("setting.")) continue;
    const item = parsed(text);
    const [unreadable] = (await host.shelf.restore(backupOf([item]), false)).set_aside;
    if (unreadable) set_aside.push({ ...unreadable, id: key });
    else byId.set(item.id, item);
  }
  const latestFirst = [...byId.values()].sort((one, other) => other.changed - one.changed);
  return { editions: latestFirst, set_aside };
}

/** For good. @param {string} id */
export async function eraseEdition(id) {
  for (const [key, text] of unsent()) if (key === id || parsed(text)?.id === id) dropUnsent(key);
  await host.shelf.erase(id);
}

/**
 * One that is here already is not added again.
 * @param {{edition: Edition, source: string}} file
 * @param {boolean} isMended then it takes the place of any file of its name, which can be brought back
 */
export async function addEditionFile({ edition, source }, isMended = false) {
  const { editions } = await listEditions();
  const namesakes = editions.filter((each) => !each.is_draft && each.edition.name === edition.name);
  const known = namesakes.find((each) => JSON.stringify(each.edition) === JSON.stringify(edition));
  const saved = known ?? newEdition({ edition, source, is_draft: false });
  const replaced = namesakes.filter((each) => isMended && each !== known && !isThrownAway(each));
  if (known) await host.shelf.mark([known.id], "thrown_away", false);
  else keepItem(saved);
  await sendAll();
  for (const { id } of replaced) await host.shelf.mark([id], "thrown_away", true);
  return { saved, replaces: replaced.length > 0 };
}

/** As it is now, and ready to play. @param {Choice} choice @returns {Promise<string | Edition>} */
export async function editionFor(choice, mayBeThrownAway = true) {
  if (typeof choice === "string") return choice;
  const saved = (await listEditions()).editions.find(({ id }) => id === choice.own);
  if (!saved || (isThrownAway(saved) && !mayBeThrownAway))
    throw new Problem(tr("That edition is not here any more. Choose another."));
  if (!saved.is_draft) return saved.edition;
  return ask("finish_draft", { draft: /** @type {any} */ (saved.edition) }).catch((error) => {
    if (!error.place?.length) throw error;
    const { name } = saved.edition;
    throw new Problem(tr("{name} has a mistake in it. Mend it in the Workshop.", { name }));
  });
}

/** What a setting holds may be anything. @param {any} value @returns {value is Choice} */
export function isChoice(value) {
  return typeof value === "string" || typeof value?.own === "string";
}
