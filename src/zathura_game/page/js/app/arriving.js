// Opening a turn link or an invitation: from the address, pasted, or in a file.

import { setBookmark } from "../shared/bookmarks.js";
import { askWhich, closeDialogs, LIKELIEST, showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { checkSize, fileButton, textOf } from "../shared/files.js";
/** @import { Arrival, SavedGame } from "../protocol.js" */
import { pasteForm } from "../shared/links.js";
import { attempt } from "../shared/notice.js";
import { goTo } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { python } from "../transports/worker.js";
import { progressLine } from "./progress.js";
import { shelf } from "./shelf.js";
import { kinOf, saveItems } from "./store.js";
import { askWho, playFor } from "./who.js";

const MAX_MEGABYTES = 5;

/** Store a link's game, keeping every move that is here. @param {SavedGame} incoming */
async function takeIn(incoming) {
  for (;;) {
    const arrival = await python.call("merge_link", incoming, await kinOf([incoming.id]));
    const item = /** @type {SavedGame} */ (arrival.item);
    if (await saveItems(arrival.changes)) return { ...arrival, item };
  }
}

function hasLinkInAddress() {
  return /^#(turn|join)/i.test(location.hash);
}

/** @param {AbortSignal} signal */
export function openLinksInAddress(signal) {
  let current = "";
  const look = () => {
    if (!hasLinkInAddress() || location.hash === current) return;
    const link = (current = location.hash);
    const progress = progressLine(signal);
    const dialog = showDialog(tr("Opening your game"), progress);
    progress.parentElement?.focus(); // not Close, which an impatient Enter would press
    dialog.addEventListener("close", () => {
      if (current === link) current = "";
    });
    const open = async () => {
      await python.start();
      if (dialog.open) await openLink(link, dialog).finally(() => progress.remove());
    };
    attempt(open);
  };
  addEventListener("hashchange", look, { signal });
  look();
}

export function askForLink() {
  const status = html("p", { class: "app-progress", role: "status" });
  const open = (/** @type {string} */ text) => {
    status.replaceChildren(tr("Opening your game"), html("progress", { "aria-hidden": "true" }));
    return openLink(text, dialog).finally(() => status.replaceChildren());
  };
  const openFile = async (/** @type {File} */ file) => {
    checkSize(file, MAX_MEGABYTES);
    await open(await textOf(file));
  };
  const dialog = showDialog(
    tr("Open a turn link"),
    pasteForm(tr("Paste the turn link"), open),
    fileButton(tr("Open a turn from a file"), openFile, ".txt,text/plain"),
    status,
  );
}

/** @param {string} text @param {HTMLDialogElement} dialog where a refusal is shown */
async function openLink(text, dialog) {
  if (/#gift=/i.test(text) && !/#(turn|join)=/i.test(text)) {
    return (await loaded(import("../gifts/opening.js"))).openGift(text);
  }
  const invitation = await python.call("read_invitation", text);
  if (invitation && !/#turn=/i.test(text)) {
    if (!dialog.open) return;
    dialog.close();
    return (await loaded(import("../live/start.js"))).join(invitation, hasLinkInAddress());
  }
  const arrival = await takeIn(await python.call("read_link", text));
  const { outcome, item: game, other } = arrival;
  if (!dialog.open) return;
  if (outcome === "older" || other) dialog.close();
  if (outcome === "older") {
    const why = tr("That is an older link. The game has gone on since it was sent.");
    const isWanted = askWhich(tr("An older link"), why, [[true, tr("Open the newest"), LIKELIEST]]);
    if (await isWanted) await enter(game.id);
  } else if (other) {
    const why = tr(
      "A turn was played twice, in different ways, so this game has gone two ways. Both are kept. Agree with the others which one to play.",
    );
    const way = await askWhich(tr("Two ways"), why, [
      [() => takeSeat(arrival), tr("Follow the link"), LIKELIEST],
      [() => enter(other), tr("Follow this device's game")],
    ]);
    await way?.();
  } else await takeSeat(arrival);
}

/** @param {Arrival & {item: SavedGame}} arrival */
async function takeSeat({ item: game, known_moves }) {
  if (game.by_message?.yours.length) return enter(game.id, known_moves);
  const { awaited, seen } = await python.call("newcomers", game);
  if (awaited === null) return enter(game.id, Math.max(...seen));
  const sit = (/** @type {number} */ seat) =>
    playFor(game.id, seat).then(() => enter(game.id, seen[seat]));
  // Between two people, a link is for the one that it waits on. In a group, anyone may open it.
  if (game.players.filter(({ bot }) => !bot).length < 3) return sit(awaited);
  closeDialogs();
  // With no answer it is opened all the same, and its header goes on asking.
  const address = location.href;
  const seat = await askWho(game, awaited);
  if (location.href === address) await (seat === undefined ? enter(game.id) : sit(seat));
}

/** @param {string} id @param {number} [seen] the number of moves that need not be played out */
async function enter(id, seen) {
  await shelf.mark([id], "abandoned", false);
  setBookmark(id, seen);
  goTo({ screen: "table", id }, { replace: hasLinkInAddress() });
}
