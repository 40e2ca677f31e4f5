// Opening a gift. It is a stranger's file, and none of it is kept until all of it has passed.

import { ask, host } from "../client.js";
import { button } from "../shared/buttons.js";
import { closeDialogs, showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { checkSize, fileButton, textOf } from "../shared/files.js";
/** @import { Addition, SavedEdition } from "../protocol.js" */
/** @import { Medium } from "../shelf/media.js" */
import { pasteForm } from "../shared/links.js";
import { remember } from "../shared/memory.js";
import { goTo } from "../shared/places.js";
import { Problem } from "../shared/problem.js";
import { marked, tr } from "../shared/words.js";
import { eraseMedia, keepMedia, newAmong, OWN } from "../shelf/media.js";
import { checkedMedium } from "../shelf/media-limits.js";
import { backupOf } from "../shelf/parts.js";
import { parsed, sendAll } from "../shelf/unsent.js";
import { rememberForPlayNow, youAndTwoBots } from "../start/play-now.js";
import { giftLid } from "./lid.js";

export const MAX_MEGABYTES = 25;
export const MOST_MEDIA = 200;
export const LONGEST_LINK = 2 * 2 ** 20;
/** @type {Record<Addition["outcome"], string>} */
const NEWS = {
  new: marked("Somebody has made this game for you!"),
  same: marked("You have this gift already."),
  newer: marked("This is a newer version of a gift that you have."),
  fork: marked("This is another version of a gift that you have. Your own changes are kept too."),
  older: marked("You have changed this gift, or have a newer one. That is kept."),
};

export function askForGift() {
  showDialog(
    tr("Open a gift"),
    pasteForm(tr("Paste the gift's link"), openGift),
    fileButton(tr("Choose the gift's file"), openGiftFile),
  );
}

/** @param {File} file */
export async function openGiftFile(file) {
  checkSize(file, MAX_MEGABYTES);
  await openGift(await textOf(file));
}

/** Only the words before the first photo or voice go to the host. @param {string} text */
async function unwrap(text) {
  const [words, ...enclosed] = text.split(/(?=\{\s*"kind")/, MOST_MEDIA + 2);
  if (words.length > LONGEST_LINK || enclosed.length > MOST_MEDIA) {
    throw new Problem(tr("This gift is too big to open."));
  }
  const saved = await ask("open_gift", { text: words });
  /** @type {Medium[]} */
  const media = [];
  for (const line of enclosed) {
    const medium = await checkedMedium(parsed(line));
    if (
      !medium?.card.startsWith(OWN) ||
      saved.edition.cards.every(({ id }) => id !== medium.card)
    ) {
      throw new Problem(tr("This gift is cut short or damaged. Ask for it to be sent again."));
    }
    media.push({ ...medium, edition: saved.id, changed: saved.changed });
  }
  return { saved, media };
}

/** @param {SavedEdition} saved @param {boolean} forReal */
async function shelve(saved, forReal) {
  await sendAll();
  const { additions, refusals } = await host.shelf.restore(backupOf([saved]), forReal);
  if (forReal && !additions.length) throw new Problem(refusals.join(" "));
  return additions[0];
}

/** @param {string} text */
export async function openGift(text) {
  const waiting = showDialog(tr("Open a gift"), html("p", { role: "status" }, tr("Unwrapping…")));
  const look = async () => {
    const gift = await unwrap(text);
    return { ...gift, known: await shelve(gift.saved, false), isWanted: waiting.open };
  };
  const { saved, media, known, isWanted } = await look().finally(() => waiting.close());
  if (!isWanted) return;

  const keep = async () => {
    const added = media.length ? await newAmong(media) : [];
    await keepMedia(added);
    const { id } = await shelve(saved, true).catch(async (error) => {
      await eraseMedia(added);
      throw error;
    });
    return id;
  };
  const how = { replace: /^#gift/i.test(location.hash) };
  const play = async () => {
    rememberForPlayNow([], { own: await keep() });
    goTo({ screen: "table", id: await host.newGame(await youAndTwoBots(saved.edition)) }, how);
  };
  const change = async () => {
    remember("open-draft", await keep(), "sessionStorage");
    goTo({ screen: "workshop" }, how);
  };
  const go = button(tr("Play it"), play, { class: "go big" });
  closeDialogs();
  showDialog(
    tr("A gift"),
    html("div", { class: "gift-place" }, giftLid(saved.edition, media)),
    html("p", {}, tr(NEWS[known?.outcome ?? "new"])),
    html(
      "div",
      { class: "row gift-ways" },
      go,
      button(tr("Keep and change"), change, { class: "bright" }),
    ),
  );
  go.focus({ preventScroll: true });
}
