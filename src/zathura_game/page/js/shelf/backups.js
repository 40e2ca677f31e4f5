// The whole shelf in one file, and back again.

import { host } from "../client.js";
/** @import { Addition, Restored } from "../protocol.js" */
/** @import { Backup } from "./parts.js" */
import { button } from "../shared/buttons.js";
import { closed, showDialog, whileOpen } from "../shared/dialogs.js";
import { fill, html } from "../shared/dom.js";
import { checkSize, fileButton, saveFile } from "../shared/files.js";
import { recall, remember } from "../shared/memory.js";
import { Problem } from "../shared/problem.js";
import { loadSettings, settings } from "../shared/settings.js";
import { language, listing, loadWords, tr, trn } from "../shared/words.js";
import { listSavedGames } from "../start/saved.js";
import { allMedia, keepMedia, MOST_MEDIA, newAmong } from "./media.js";
import { checkedMedium, discardedFrom } from "./media-limits.js";
import { caughtUp } from "./opening.js";
import { backupOf, partsOf } from "./parts.js";
import { parsed, unsent } from "./unsent.js";

const MAX_MEGABYTES = 300;
const MOST_NAMED = 10;

/** In seconds, or 0. `backed-up` fires when it changes. */
export function lastBackup() {
  return Number(recall("backed-up")) || 0;
}

export function ageOfBackup() {
  if (!lastBackup()) return tr("No backup has been made on this device yet.");
  const dayOf = (/** @type {Date} */ date) => date.setHours(0, 0, 0, 0) / 86_400_000;
  const days = Math.round(dayOf(new Date(lastBackup() * 1000)) - dayOf(new Date()));
  const when = new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(days, "day");
  return tr("Last backup: {when}.", { when });
}

export function backUpButton(label = tr("Back up all games")) {
  return button(label, backUp, { class: "bright" });
}

/** A browser that keeps none can still make a backup. @param {any[]} items */
async function mediaFor(items) {
  const all = await allMedia().catch((error) => (recall("has-media") ? Promise.reject(error) : []));
  const isDiscarded = discardedFrom(items.filter((item) => item?.kind === "edition"));
  return all.filter((each) => !isDiscarded(each));
}

/** @param {unknown[]} entries */
async function mediaAmong(entries) {
  const sound = [];
  for (const entry of entries.slice(0, MOST_MEDIA)) sound.push(await checkedMedium(entry));
  const media = sound.filter((each) => each !== undefined);
  const damaged = entries.length - media.length;
  return { added: media.length ? await newAmong(media) : [], damaged };
}

async function backUp() {
  const now = new Date();
  // The app can make one even when Python will not start.
  if (host.shelf.isReady()) await caughtUp();
  // What is unsent comes first, since the host may get it while the rest is read.
  const waiting = [...unsent().values()].map((text) => parsed(text) ?? text);
  const items = [...(await host.shelf.items()), ...waiting];
  const media = await mediaFor(items);
  if (items.length + media.length === 0)
    throw new Problem(tr("There are no games to back up yet."));
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const today = day.map((part) => String(part).padStart(2, "0")).join("-");
  const file = new Blob([JSON.stringify({ ...backupOf(items), media })], {
    type: "application/json",
  });
  if (!saveFile(file, `zathura-backup-${today}.json`)) return;
  remember("backed-up", now.getTime() / 1000);
  dispatchEvent(new Event("backed-up"));
}

/** @param {string} why what this host's people should know */
export function showBackups(why) {
  const outcome = html("div", { class: "restoring", role: "status" });
  const age = html("p", {}, ageOfBackup());
  const what = tr(
    "A backup has your games, crew, stars, Logbook, editions and settings. Restoring one only adds: it never hides or deletes.",
  );
  let latest = 0;
  const read = async (/** @type {File} */ file) => {
    const ours = ++latest;
    checkSize(file, MAX_MEGABYTES);
    await offer(await partsOf(file), outcome, () => ours === latest && dialog.open);
  };
  const restoring = fileButton(tr("Restore a backup"), read, ".json,application/json");
  const ways = html("div", { class: "row" }, backUpButton(), restoring);
  const dialog = showDialog(tr("Backup"), html("p", {}, why, " ", what), age, ways, outcome);
  const signal = whileOpen(dialog);
  addEventListener("backed-up", () => (age.textContent = ageOfBackup()), { signal });
  closed(dialog).then(followLanguage).catch(console.warn);
}

/** A restore may have brought one. Changing it draws the page again, so it waits for the dialog. */
async function followLanguage() {
  const before = language;
  if (settings.language && settings.language !== before) await loadWords(settings.language);
  if (language !== before) dispatchEvent(new Event("language"));
}

/** @param {{parts: Backup[], media: unknown[]}} backup @param {HTMLElement} place @param {() => boolean} isWanted */
async function offer({ parts, media }, place, isWanted) {
  /** @param {string} words @param {boolean} forReal */
  const sendParts = async (words, forReal) => {
    const bar = html("progress", { max: parts.length, value: 0, "aria-label": words });
    place.replaceChildren(html("p", {}, words, " ", bar));
    /** @type {Restored} */
    const all = { additions: [], set_aside: [], refusals: [] };
    try {
      await caughtUp();
      for (const part of parts) {
        if (!forReal && !isWanted()) break;
        const { additions, set_aside, refusals } = await host.shelf.restore(part, forReal);
        all.additions.push(...additions);
        all.set_aside.push(...set_aside);
        all.refusals.push(...refusals);
        bar.value += 1;
      }
    } finally {
      bar.parentElement?.remove();
    }
    return all;
  };
  const restore = async () => {
    const { additions } = await sendParts(tr("Restoring…"), true).finally(showWhatCame);
    await keepMedia(added);
    place.replaceChildren(
      html("p", {}, html("b", {}, tr("Restored:"))),
      listOf(additions, added.length),
    );
    place.closest("dialog")?.querySelector("button")?.focus();
  };

  const { additions, set_aside, refusals } = await sendParts(tr("Reading the backup…"), false);
  const { added, damaged } = await mediaAmong(media);
  if (!isWanted()) return;
  for (let n = 0; n < Math.min(damaged, MOST_MEDIA); n++)
    set_aside.push({ id: "", name: tr("a photo or a voice") });
  const list = listOf(additions, added.length);
  const go = button(tr("Restore"), restore, { class: "go big" });
  const isNeeded = list.children.length > 0;
  const head = isNeeded ? tr("This backup will add:") : tr("This backup has nothing to add.");
  const names = listing(set_aside.slice(0, MOST_NAMED).map(({ name }) => name));
  const left = trn(
    "{count} thing in it cannot be read, and is left out: {names}.",
    "{count} things in it cannot be read, and are left out: {names}.",
    set_aside.length,
    { names },
  );
  fill(
    place,
    html("p", {}, html("b", {}, head)),
    isNeeded && list,
    set_aside.length > 0 && html("p", { class: "problem" }, left),
    ...[...new Set(refusals)].map((why) =>
      html("p", { class: "problem" }, tr("Some of it cannot be added here. {why}", { why })),
    ),
    isNeeded && go,
  );
  go.focus();
}

function showWhatCame() {
  loadSettings();
  if (document.body.matches(".start")) listSavedGames();
  host.shelf.logbook(1).catch(console.warn);
}

/** @param {Addition[]} additions @param {number} media */
function listOf(additions, media) {
  /** @param {Addition["kind"]} wanted @param {...Addition["outcome"]} outcomes */
  const count = (wanted, ...outcomes) =>
    additions.filter(({ kind, outcome }) => kind === wanted && outcomes.includes(outcome)).length;
  const forks = count("game", "fork") + count("edition", "fork");
  const settingsOf = (/** @type {string} */ sort) =>
    additions.filter(
      ({ id, outcome }) => id.startsWith(`setting.${sort}`) && outcome.startsWith("new"),
    ).length;
  const [crew, stars] = [settingsOf("crew_"), settingsOf("star_")];
  /** @type {[number, (count: number) => string][]} */
  const lines = [
    [count("game", "new"), (n) => trn("{count} game", "{count} games", n)],
    [
      count("game", "newer"),
      (n) => trn("Later moves in {count} game", "Later moves in {count} games", n),
    ],
    [count("edition", "new"), (n) => trn("{count} edition", "{count} editions", n)],
    [
      count("edition", "newer"),
      (n) => trn("Later changes to {count} edition", "Later changes to {count} editions", n),
    ],
    [
      forks,
      (n) =>
        trn(
          "{count} game or edition that went another way here. Both ways are kept.",
          "{count} games or editions that went another way here. Both ways are kept.",
          n,
        ),
    ],
    [
      additions.filter(({ brings_back }) => brings_back).length,
      (n) =>
        trn(
          "{count} thing that was abandoned, removed or thrown away",
          "{count} things that were abandoned, removed or thrown away",
          n,
        ),
    ],
    [media, (n) => trn("{count} photo or voice", "{count} photos and voices", n)],
    [crew, (n) => trn("{count} crew member", "{count} crew members", n)],
    [stars, (n) => trn("{count} star", "{count} stars", n)],
    [settingsOf("") - crew - stars, (n) => trn("{count} setting", "{count} settings", n)],
  ];
  const needed = lines.filter(([n]) => n > 0);
  return html("ul", {}, ...needed.map(([n, words]) => html("li", {}, words(n))));
}
