// The page, hosted by a server.

/** @import { Host, Place } from "../host-types.js" */
import { startPage } from "../page.js";
import { NetworkConnection } from "./connection.js";
import { address, answerTo, apiAddress, options, request, takeSeat } from "./requests.js";
import { shelf } from "./shelf.js";
import { furnishStart } from "./start-extras.js";
import { furnishTable } from "./table-extras.js";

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

/** @type {Host} */
const server = {
  addressOf: (place) => address(pathOf(place)),
  placeAt({ pathname, hash }) {
    const [folder, id] = pathname.slice(new URL(address("")).pathname.length).split("/");
    if (folder === "games") return { screen: "table", id };
    if (folder === "workshop" || folder === "console") return { screen: folder };
    if (folder !== "replays") return { screen: "start" };
    const from = /^#\d+$/.test(hash) ? Number(hash.slice(1)) : undefined;
    return { screen: "replay", id: id === FILE ? undefined : id, from };
  },
  options,
  guide: (id) => request("GET", id ? `tables/${id}/guide` : "guide"),
  shelf,
  newGame: (setup) => takeSeat("tables", setup),
  continueRecord: (record) => takeSeat("records", record),
  playAgain: (id) => takeSeat(`tables/${id}/again`),
  connect: (id, listener) => new NetworkConnection(id, listener),
  record: (id) => recordAt(`tables/${id}/record`),
  loggedRecord: (id) => recordAt(`shelf/records/${id}`),
  recordAddress: (id) => apiAddress(`tables/${id}/record`),
  checkEdition: (file) => request("POST", "editions", file),
  box: (edition) => request("POST", "boxes", { edition }),
  press: (press) => request("POST", "presses", press),
  async workshop(job, body, onWait) {
    for (;;) {
      const { status, text } = await answerTo("POST", `workshop/${job}`, body);
      if (status !== IN_THE_QUEUE) return JSON.parse(text);
      onWait?.(JSON.parse(text).ahead);
    }
  },
  replay: (record) => request("POST", "replays", record),
  recap: (record) => request("POST", "recaps", record),
  chances: (record) => request("POST", "chances", record),
  furnishStart,
  furnishTable,
};

startPage(server);
