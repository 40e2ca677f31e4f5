// A table's page: its lobby, and then its game.

/** @import { Message, Options, Seating } from "../shared/types.js" */
/** @import { Lobby } from "./lobby.js" */
import { wireFittings } from "../game/fittings.js";
import { Game } from "../game/game.js";
import { address, fetchRecord, goTo, request } from "../shared/api.js";
import { offerHowToPlay } from "../shared/dialogs.js";
import { html, part, partOf } from "../shared/dom.js";
import { attempt, notice } from "../shared/notice.js";
import { Connection } from "./connection.js";
import { openPlayers, updatePlayers } from "./players-dialog.js";
import { ask, tableId } from "./seats.js";

const PROTOCOL = 1;

/** @type {Seating | undefined} */
let seating;
/** @type {Promise<Lobby> | undefined} */
let lobby;

const game = new Game((number, act) => connection.send({ type: "act", number, act }));
const connection = new Connection(tableId, receive, (reason, forGood) => {
  game.disconnect();
  document.body.classList.toggle("no-game", forGood);
  const trouble = forGood ? reason : `${reason || "Your game is safe."} Trying to reconnect…`;
  if (part("line").textContent !== trouble) part("line").textContent = trouble;
});

/** @param {Message} message */
function receive(message) {
  part("line").textContent = "";
  if (message.type === "seating") {
    showSeating(message);
    game.reseat(message);
  } else if (message.type === "table") {
    showSeating(message.seating);
    game.showTable(message);
  } else if (message.type === "moves") {
    game.play(message.frames);
  } else if (message.type === "refused" && message.why !== "stale") {
    notice(message.message);
    game.askAgain();
  }
}

/** @param {Seating} next */
function showSeating(next) {
  if (next.protocol !== PROTOCOL) return location.reload(); // the server has been upgraded
  const before = seating;
  seating = next;
  // Only if it happens while we are here, so that a finished game can still be visited.
  const id = next.next_table;
  if (id && before && !before.next_table) game.afterwards(() => goTo({ id }));
  if (next.started && before?.yours.length && !next.yours.length) {
    notice("Your seat has moved to another device. You are watching now.");
  }
  if (next.started) part("lobby").hidden = true;
  part("players").hidden = !next.started;
  part("come-back").hidden = !next.yours.some((seat) => next.players[seat].stand_in);
  updatePlayers(next);
  if (next.started) return;
  lobby ??= Promise.all([import("./lobby.js"), request("GET", "options")]).then(
    ([{ Lobby }, options]) => new Lobby(options),
  );
  lobby.then(
    (ready) => next === seating && ready.show(next),
    () => location.reload(),
  );
}

/** What sets this table apart, for the top of How to play. */
async function thisGame() {
  const edition = game.stage?.edition;
  if (!edition) return [];
  /** @type {Options} */
  const options = await request("GET", "options");
  const inUse = options.house_rules.filter(({ key }) => seating?.house_rules.includes(key));
  const numbers =
    `You are playing ${edition.name}: ${edition.track.length} spaces, a house of ` +
    `${edition.house_pieces}, and a robot that sends you back ${edition.robot_setback}.`;
  const rules = inUse.map(({ explanation }) => html("p", {}, `House rule: ${explanation}`));
  return [html("div", { class: "this-game" }, html("p", {}, numbers), ...rules)];
}

wireFittings(() => game.stage);
offerHowToPlay(thisGame);
partOf(HTMLAnchorElement, "download").href = address(`api/tables/${tableId}/record`);
part("players").addEventListener("click", () => seating && openPlayers(seating));
part("come-back").addEventListener("click", () => attempt(() => ask("come-back")));
part("play-again").addEventListener("click", () => attempt(async () => goTo(await ask("again"))));
partOf(HTMLAnchorElement, "watch-again").href = address(`replays/${tableId}`);
part("recap").addEventListener("click", () =>
  attempt(async () => {
    const record = await fetchRecord(tableId);
    const { showRecap } = await import("../recap/recap.js");
    const watch = (/** @type {number} */ number) =>
      location.assign(address(`replays/${tableId}#${number}`));
    if (game.stage) await showRecap(record, game.stage, watch);
  }),
);
