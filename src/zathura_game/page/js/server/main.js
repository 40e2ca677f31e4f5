// The page, hosted by a server.

/** @import { Host, Place } from "../host-types.js" */
import { useLobbies } from "../client.js";
import { furnishTable } from "../lobby/table-extras.js";
import { startPage } from "../page.js";
import { attempt } from "../shared/notice.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import {
  address,
  answerTo,
  apiAddress,
  request,
  requireCookies,
  takeSeat,
} from "../transports/http.js";
import { NetworkConnection } from "../transports/socket.js";
import { shelf } from "./shelf.js";
import { furnishStart } from "./start-extras.js";

// In place of an id, for the replay of a record that is yet to be chosen.
const FILE = "file";
const IN_THE_QUEUE = 202;

/** @param {Place} place */
function pathOf(place) {
  if (place.screen === "start") return "";
  if (place.screen === "table") return `games/${place.id}`;
  if (place.screen !== "replay") return place.screen;
  return `replays/${place.id ?? FILE}${place.from === undefined ? "" : `#${place.from}`}`;
}

/** @param {string} path */
async function recordAt(path) {
  return new Blob([(await answerTo("GET", path)).text], { type: "application/json" });
}

const invitations = () => loaded(import("./invitation.js"));

/** @type {Host} */
const server = {
  addressOf: (place) => address(pathOf(place)),
  placeAt({ pathname, hash }) {
    const [folder, id] = pathname.slice(new URL(address("")).pathname.length).split("/");
    if (folder === "games") return { screen: "table", id };
    if (folder === "workshop" || folder === "console" || folder === "missions")
      return { screen: folder };
    if (folder !== "replays") return { screen: "start" };
    const from = /^#\d+$/.test(hash) ? Number(hash.slice(1)) : undefined;
    return { screen: "replay", id: id === FILE ? undefined : id, from };
  },
  async serve(name, body, onWait) {
    for (;;) {
      const { status, text } = await answerTo("POST", `services/${name}`, body);
      if (status !== IN_THE_QUEUE) return JSON.parse(text);
      onWait?.(JSON.parse(text).ahead);
    }
  },
  shelf,
  newGame: (setup) => takeSeat("tables", setup),
  continueRecord: (record) => takeSeat("records", record),
  async openLobby(player, edition) {
    const id = await takeSeat("lobbies", player);
    if (edition) await request("POST", `tables/${id}/rules`, { edition });
    return id;
  },
  playAgain: (id) => takeSeat(`tables/${id}/again`),
  connect: (id, listener) => new NetworkConnection(id, listener),
  record: (id) => recordAt(`tables/${id}/record`),
  loggedRecord: (id) => recordAt(`shelf/records/${id}`),
  recordAddress: (id) => apiAddress(`tables/${id}/record`),
  furnishStart,
  furnishTable(id, signal) {
    attempt(requireCookies);
    return furnishTable(id, signal);
  },
};

useLobbies({
  async command(id, command, given) {
    await requireCookies();
    const { headers } = await answerTo("POST", `tables/${id}/${command}`, given);
    return Number(headers.get("Seating-Version"));
  },
  guide: (id) => request("GET", `tables/${id}/guide`),
  latest: async (id) => (await request("GET", `tables/${id}/latest`)).id,
  invite: async (place, id, code) =>
    (await invitations()).showInvitation(place, tr("Invite link"), `games/${id}`, code),
  inviteWatchers: async (...given) => (await invitations()).showWayToWatch(...given),
  async handOver(id, seat, name) {
    const { ticket } = await request("POST", `tables/${id}/hand-over`, { seat });
    await (await invitations()).handOver([name], ticket);
  },
});
startPage(server);
