// Opening the shelf as the page starts.

import { recall, rememberedKeys } from "../shared/memory.js";
import { loaded } from "../shared/problem.js";
import { loadSettings } from "../shared/settings.js";
import { sendAll } from "./unsent.js";

// What localStorage held before there was a shelf.
const OLDER =
  /^(draft\.|(settings|language|name|paper|tips|setup(-by-message)?|console|editions)$)/;

export async function openShelf() {
  await loadSettings();
  if (rememberedKeys().some((key) => OLDER.test(key))) {
    await import("./older.js").then(({ moveToShelf }) => moveToShelf()).catch(console.warn);
  }
  caughtUp().catch(console.warn);
}

/** Resolves once the host has all that it will take. */
export async function caughtUp() {
  await sendAll();
  await namesMoved();
}

/** Names that were removed before there was a shelf are marks on its games, once this resolves. */
export async function namesMoved() {
  if (recall("removed-names")) await (await loaded(import("./older.js"))).moveRemovedNames();
}
