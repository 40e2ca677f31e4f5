// The replay screen: a table's game, or a record from a file.

import { ask, host, offerings } from "../client.js";
import { setUpSurroundings } from "../game/surroundings.js";
import { offerHowToPlay } from "../learning/how-to-play.js";
import { button, onPress } from "../shared/buttons.js";
import { part, partOf } from "../shared/dom.js";
import { checkForHost, onFile } from "../shared/files.js";
import { attempt } from "../shared/notice.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { namesMoved } from "../shelf/opening.js";

/** @type {import("../protocol.js").Replay | undefined} */
let trial;

/** The next replay with no id plays this card from the Workshop. @param {typeof trial} replay */
export function tryNext(replay) {
  trial = replay;
}

/**
 * @param {{id?: string, from?: number}} place
 * @param {AbortSignal} signal
 */
export function showReplay({ id, from }, signal) {
  /** @type {import("./viewer.js").Viewer | undefined} */
  let viewer;
  const chooser = part("chooser");

  /** @param {Blob} record */
  async function watch(record) {
    const replay = await ask("replay", record);
    const { Viewer } = await loaded(import("./viewer.js"));
    if (signal.aborted || viewer) return;
    chooser.hidden = true;
    const opened = (viewer = new Viewer(replay, signal));
    if (from !== undefined) opened.playFrom(from);
    const download = partOf(HTMLAnchorElement, "download");
    download.href = URL.createObjectURL(record);
    download.download = `zathura-${id ?? "game"}.json`;
    signal.addEventListener("abort", () => URL.revokeObjectURL(download.href));
    const lookBack = async () => {
      const { showRecap } = await loaded(import("../recap/recap.js"));
      await showRecap(record, replay.players, replay.edition.track.length, (number) =>
        opened.playFrom(number),
      );
    };
    onPress({ "replay-recap": lookBack });
  }

  /** @param {NonNullable<typeof trial>} replay */
  async function tryCard(replay) {
    const { Viewer } = await loaded(import("./viewer.js"));
    if (signal.aborted) return;
    const opened = (viewer = new Viewer(replay, signal));
    const back = button(tr("Back to the Workshop"), () => history.back(), { class: "bright" });
    const again = button(tr("Try again"), () => opened.playFrom(0));
    part("transport").replaceChildren(again, back, ...part("transport").children);
    part("transport").className = "trying";
    part("download").hidden = true;
    back.focus();
    opened.playFrom(0);
  }

  document.title = tr("Zathura: replay");
  document.body.classList.add("replaying");
  setUpSurroundings(() => viewer?.stage, signal);
  offerHowToPlay(() => viewer?.stage.guide ?? ask("guide"));
  onFile(partOf(HTMLInputElement, "replay-file"), async (file) => {
    await checkForHost(file, (await offerings()).max_record_megabytes);
    await watch(file);
  });
  const card = id ? undefined : trial;
  trial = undefined;
  const open = async () => {
    if (card) await tryCard(card);
    else if (id) await namesMoved().then(async () => watch(await host.loggedRecord(id)));
  };
  attempt(open).then(() => (chooser.hidden = viewer !== undefined));
}
