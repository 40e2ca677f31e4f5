// The page, hosted by a server.

/** @import { Host, Place } from "../host.js" */
import { startPage } from "../page.js";
import { NetworkConnection } from "./connection.js";
import { address, answerTo, apiAddress, options, request, takeSeat } from "./requests.js";
import { furnishStart } from "./start-extras.js";
import { furnishTable } from "./table-extras.js";

// In place of an id, for the replay of a record that is yet to be chosen.
const FILE = "file";

/** @param {Place} place */
function pathOf(place) {
  if (place.screen === "start") return "";
  if (place.screen === "table") return `games/${place.id}`;
  if (place.screen !== "replay") return place.screen;
  return `replays/${place.id ?? FILE}${place.from === undefined ? "" : `#${place.from}`}`;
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
  games: async (also) =>
    (await request("GET", also.length ? `tables?also=${also.join(",")}` : "tables")).tables,
  summaries: (finished) => request("GET", `summaries?finished=${finished}`),
  newGame: (setup) => takeSeat("tables", setup),
  continueRecord: (record) => takeSeat("records", record),
  playAgain: (id) => takeSeat(`tables/${id}/again`),
  abandon: (id, abandoned) => request(abandoned ? "PUT" : "DELETE", `tables/${id}/abandoned`),
  connect: (id, listener) => new NetworkConnection(id, listener),
  record: async (id) =>
    new Blob([(await answerTo("GET", `tables/${id}/record`)).text], { type: "application/json" }),
  recordAddress: (id) => apiAddress(`tables/${id}/record`),
  checkEdition: (file) => request("POST", "editions", file),
  box: (edition) => request("POST", "boxes", { edition }),
  press: (press) => request("POST", "presses", press),
  workshop: (job, body) => request("POST", `workshop/${job}`, body),
  replay: (record) => request("POST", "replays", record),
  recap: (record) => request("POST", "recaps", record),
  chances: (record) => request("POST", "chances", record),
  furnishStart,
  furnishTable,
};

startPage(server);
