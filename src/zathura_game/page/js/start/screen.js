// The start screen.

import { ask, host, offerings } from "../client.js";
import { offerHowToPlay } from "../learning/how-to-play.js";
import { button, html, part, partOf } from "../shared/dom.js";
import { checkSize, isInAnotherApp, offerWayOut, onFile } from "../shared/files.js";
import { languageField } from "../shared/language-choice.js";
import { attempting } from "../shared/notice.js";
import { goTo, goToTable, linkTo } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { readAloudField, youngReaderField } from "../shared/settings-fields.js";
import { tr } from "../shared/words.js";
import { listSavedGames } from "./saved.js";

/** @param {AbortSignal} signal */
export function showStart(signal) {
  const playNow = async () => {
    const id = await host.newGame((await offerings()).play_now);
    if (!signal.aborted) goToTable(id);
  };
  const passAndPlay = async () => {
    // The request is first, because a browser never tries a failed import again.
    await offerings();
    await (await loaded(import("./setup.js"))).openSetup();
  };
  part("play-now").addEventListener("click", attempting(playNow));
  part("pass-and-play").addEventListener("click", attempting(passAndPlay));
  const openLogbook = async () => (await loaded(import("../logbook/logbook.js"))).openLogbook();
  part("extras").prepend(
    button(tr("Logbook"), attempting(openLogbook), { id: "logbook" }),
    button(tr("Workshop"), () => goTo({ screen: "workshop" })),
    button(tr("Console only"), () => goTo({ screen: "console" })),
  );
  part("extras").append(languageField());
  onFile(partOf(HTMLInputElement, "record-file"), async (file) => {
    checkSize(file, (await offerings()).max_record_megabytes);
    goToTable(await host.continueRecord(file));
  });
  linkTo(partOf(HTMLAnchorElement, "watch-record"), { screen: "replay" });
  offerHowToPlay(() => ask("guide"));
  part("young-players").append(readAloudField(signal), youngReaderField(signal));
  part("play-now").focus({ preventScroll: true });
  if (isInAnotherApp()) {
    const leave = button(tr("Open in your browser"), attempting(offerWayOut), { class: "bright" });
    part("ways").before(html("p", { class: "way-out" }, leave));
  }
  listSavedGames();
  host.furnishStart(signal);
}
