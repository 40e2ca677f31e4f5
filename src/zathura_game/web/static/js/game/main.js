// The game page: joins the connection, the playback and the controls.

/** @import { Message, Options, Table } from "../shared/types.js" */
import { address, goTo, request } from "../shared/api.js";
import { offerHowToPlay } from "../shared/dialogs.js";
import { html, part, partOf } from "../shared/dom.js";
import { attempt, notice } from "../shared/notice.js";
import { ignoreHeldKeys } from "../shared/presses.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { showEnding } from "./ending.js";
import { Playback } from "./playback.js";
import { skipOnPress } from "./skipping.js";
import { Stage } from "./stage.js";

const tableId = location.pathname.split("/").at(-1) ?? "";
const clock = new Clock();
/** @type {Stage} */
let stage;
let connected = false;

const controls = new Controls((act) => {
  notice("");
  connection.send({ type: "act", number: stage.view.number, act });
});

const playback = new Playback(
  clock,
  (line) => {
    controls.rest();
    if (line.kind === "turn_began") controls.point(stage.table.players[line.seat]);
  },
  (caughtUp) => {
    controls.ask(stage, caughtUp && connected);
    showEnding(stage, clock);
  },
);

const connection = new Connection(tableId, receive, (reason, forGood) => {
  connected = false;
  controls.rest();
  document.body.classList.toggle("no-game", forGood);
  notice(forGood ? reason : `${reason || "Your game is safe."} Trying to reconnect…`);
});

/** @param {Message} message */
function receive(message) {
  if (message.type === "table") {
    connected = true;
    notice("");
    playback.cutTo(() => showTable(message));
  } else if (message.type === "moves") {
    playback.add(() => stage, message.frames);
  } else if (message.why !== "stale") {
    notice(message.message);
    if (!playback.playing) controls.ask(stage, true);
  }
}

/** @param {Table} table */
function showTable(table) {
  stage = new Stage(table, clock);
  stage.jumpTo(table.story, table.view);
  part("watching").hidden = table.yours.length > 0;
  document.body.classList.remove("loading");
}

/** What sets this table apart, for the top of How to play. */
async function thisGame() {
  if (!stage) return [];
  const { edition, house_rules } = stage.table;
  /** @type {Options} */
  const options = await request("GET", "options");
  const inUse = options.house_rules.filter(({ key }) => house_rules.includes(key));
  const numbers =
    `You are playing ${edition.name}: ${edition.track.length} spaces, a house of ` +
    `${edition.house_pieces}, and a robot that sends you back ${edition.robot_setback}.`;
  const rules = inUse.map(({ explanation }) => html("p", {}, `House rule: ${explanation}`));
  return [html("div", { class: "this-game" }, html("p", {}, numbers), ...rules)];
}

ignoreHeldKeys();
skipOnPress(playback);
offerHowToPlay(thisGame);
partOf(HTMLAnchorElement, "download").href = address(`api/tables/${tableId}/record`);
part("play-again").addEventListener("click", () =>
  attempt(async () => goTo(await request("POST", `tables/${tableId}/again`))),
);
