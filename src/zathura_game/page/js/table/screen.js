// A table's screen: its lobby, if its host has them, and then its game.

import { ask, host, lobbies } from "../client.js";
import { Game } from "../game/game.js";
import { Reactions } from "../game/reactions.js";
import { setUpSurroundings } from "../game/surroundings.js";
import { offerHowToPlay } from "../learning/how-to-play.js";
/** @import { Message, SeatingMessage, TableMessage } from "../protocol.js" */
import { onPress } from "../shared/buttons.js";
import { part, partOf } from "../shared/dom.js";
import { saveFile } from "../shared/files.js";
import { recall, remember } from "../shared/memory.js";
import { attempting, notice, showLineTrouble } from "../shared/notice.js";
import { goTo, goToTable, linkTo } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { Television } from "./tv.js";

/** The last game on show, for a screen that is drawn again while its host is away. @type {{id: string, table: TableMessage} | undefined} */
let last;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function showTable(id, signal) {
  const extras = host.furnishTable(id, signal);
  /** @type {HTMLElement | undefined} */
  let reminder;
  let hasEnded = false;
  /** @type {typeof extras.onEnding} */
  const onEnding = (view, seating, place) => {
    extras.onEnding?.(view, seating, place);
    if (host.reminder) part("ending-rest").append((reminder ??= host.reminder(signal)));
    const { stage } = game;
    if (!hasEnded && stage) {
      import("../game/honors.js").then(({ honor }) => honor(id, stage, signal)).catch(console.warn);
    }
    hasEnded = true;
  };
  /** @param {number} number @param {string} act */
  const onAct = (number, act) => connection.act(number, act);
  const tv = new Television(
    id,
    (shown) => connection.televise?.(shown),
    () => game.followTv(),
    signal,
  );
  /** @type {typeof extras.onWaiting} */
  const onWaiting = (...given) => extras.onWaiting?.(...given);
  const game = new Game(id, onAct, { onWaiting, onEnding }, tv, signal);
  const reactions = new Reactions(
    (seat, reaction) => connection.react?.(seat, reaction),
    () => game.stage?.position.turn ?? 0,
    signal,
  );

  /** @param {Message} message */
  function onMessage(message) {
    showLineTrouble("");
    document.body.classList.remove("no-game");
    if (message.type === "seating") {
      showSeating(message);
      game.reseat(message);
    } else if (message.type === "table") {
      showSeating(message.seating);
      game.showTable(message);
      last = { id, table: { ...message, story: [...message.story] } };
    } else if (message.type === "moves") {
      game.play(message.frames);
      for (const { lines, view } of message.frames) {
        if (last) Object.assign(last.table, { view }).story.push(...lines);
      }
    } else if (message.type === "reaction") {
      reactions.show(message.seat, message.reaction);
    } else if (message.type === "refused" && !["stale", "not_found"].includes(message.why)) {
      notice(message.message);
      game.askAgain();
    }
  }

  /** @param {SeatingMessage} seating */
  function showSeating(seating) {
    if (seating.started && !part("lobby").hidden) scrollTo(0, 0);
    if (seating.started) part("lobby").hidden = true;
    tv.follow(seating);
    reactions.reseat(seating);
    extras.onSeating?.(seating);
  }

  const connection = host.connect(id, {
    onMessage: (message) => signal.aborted || onMessage(message),
    onLost(sentence, forGood) {
      if (signal.aborted) return;
      if (!game.stage && !forGood && last?.id === id) game.showTable(last.table);
      game.disconnect();
      document.body.classList.toggle("no-game", forGood);
      showLineTrouble(sentence);
    },
  });
  signal.addEventListener("abort", () => connection.close());

  setUpSurroundings(() => game.stage, signal);
  offerHowToPlay(() => game.stage?.guide ?? lobbies?.guide(id) ?? ask("guide"));
  offerRecord(id);
  offerEndings(id, game);
}

/** @param {string} id */
function offerRecord(id) {
  const link = partOf(HTMLAnchorElement, "download");
  const save = attempting(async () => saveFile(await host.record(id), `zathura-${id}.json`));
  link.href = host.recordAddress?.(id) ?? location.href;
  // Not left to the browser, which would save a refusal as if it were the record.
  link.addEventListener("click", (click) => {
    click.preventDefault();
    save();
  });
}

/**
 * @param {string} id
 * @param {Game} game
 */
function offerEndings(id, game) {
  const isFromWorkshop = recall("from-workshop") === id;
  const playAgain = async () => {
    const next = await host.playAgain(id);
    if (isFromWorkshop) remember("from-workshop", next, "sessionStorage");
    goToTable(next);
  };
  for (const way of [part("to-workshop"), part("ending-to-workshop")]) {
    way.hidden = !isFromWorkshop;
    way.addEventListener("click", () => goTo({ screen: "workshop" }));
  }
  const recap = async () => {
    const [record, { stage }] = [await host.record(id), game];
    const { showRecap } = await loaded(import("../recap/recap.js"));
    const watch = (/** @type {number} */ from) => goTo({ screen: "replay", id, from });
    if (stage) await showRecap(record, stage.seating.players, stage.edition.track.length, watch);
  };
  onPress({ "play-again": playAgain, "to-missions": () => goTo({ screen: "missions" }), recap });
  linkTo(partOf(HTMLAnchorElement, "watch-again"), { screen: "replay", id });
}
