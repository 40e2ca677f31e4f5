// The lobby's commands and invitations, for a table that has no server.

/** @import { Lobbies } from "../host-types.js" */
/** @import { SavedGame } from "../protocol.js" */
import { library, SITE } from "../app/addresses.js";
import { announce, loadGame, onChange, saveGame } from "../app/store.js";
import { drawQr, linkRow } from "../lobby/invitation.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { Problem } from "../shared/problem.js";
import { role } from "../shared/role.js";
import { tr } from "../shared/words.js";
import { python } from "../transports/worker.js";

const ANSWER_MS = 15_000;

/** Fires `changed-here`, once it is stored. @param {string} id @param {(game: SavedGame) => Promise<SavedGame>} change */
export async function changeTable(id, change) {
  for (;;) {
    const game = await saveGame(await change(await loadGame(id)));
    if (!game) continue;
    dispatchEvent(new CustomEvent("changed-here", { detail: id }));
    announce(id);
    return game;
  }
}

/** The table, once the host's device has answered a request. @param {string} id @param {number} number @returns {Promise<SavedGame>} */
function answered(id, number) {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    const look = async () => {
      const game = await loadGame(id);
      if (!game.lobby?.requests.some((each) => each.number === number)) resolve(game);
    };
    onChange(id, look, waiting.signal);
    const late = tr("The host's device has not answered yet. This will be done when it does.");
    setTimeout(() => reject(new Problem(late)), ANSWER_MS);
  }).finally(() => waiting.abort());
}

/** @param {string} id @param {number | null} seat @param {boolean} besideTv */
async function linkFor(id, seat, besideTv = false) {
  return SITE + (await python.call("invitation_to", await loadGame(id), seat, besideTv));
}

/** @param {string} link */
async function qrCode(link) {
  const code = (await library("lean-qr")).generate(link);
  const places = [...Array(code.size).keys()];
  return drawQr(places.map((y) => places.map((x) => Number(code.get(x, y))).join("")));
}

/** @type {Lobbies} */
export const liveLobbies = {
  async command(id, name, given = {}) {
    for (let tries = 2; ; tries--) {
      let game = await changeTable(id, (kept) => python.call("command", kept, name, { ...given }));
      const request = game.lobby?.requests.at(-1);
      if (request) game = await answered(id, request.number);
      // If someone else got there first, trying it here again tells why.
      const [, isGranted] = game.lobby?.answered[game.live?.holder ?? ""] ?? [0, true];
      if (!request || isGranted || !tries) return game.lobby?.version ?? 0;
    }
  },
  guide: async (id) => python.call("guide_for", await loadGame(id)),
  async latest(id) {
    const { next_table } = await loadGame(id);
    return next_table ? liveLobbies.latest(next_table) : id;
  },
  async invite(place, id) {
    const [link, scanned] = await Promise.all([linkFor(id, null), linkFor(id, null, role.tv)]);
    const key = html(
      "small",
      {},
      tr("Anyone who has this link can come in. Send it only to friends."),
    );
    place.classList.add("invitation");
    place.replaceChildren(await qrCode(scanned), linkRow(tr("Invite link"), link), key);
  },
  async inviteWatchers(place, id) {
    const title = html("h2", {}, tr("Watch on your own screen"));
    place.replaceChildren(title, await qrCode(await linkFor(id, null)));
  },
  async handOver(id, seat, name) {
    const link = await linkFor(id, seat);
    const how = tr("Open this in the browser that will play for {name}. It works once.", { name });
    const ways = [await qrCode(link), linkRow(tr("Hand-over link"), link)];
    showDialog(tr("Hand over"), html("p", {}, how), html("div", { class: "invitation" }, ...ways));
  },
};
