// The replay page: a table's game, or a record from a file.

import { wireFittings } from "../game/fittings.js";
import { fetchRecord, request } from "../shared/api.js";
import { offerHowToPlay } from "../shared/dialogs.js";
import { part, partOf } from "../shared/dom.js";
import { MAX_RECORD_MEGABYTES, onFile } from "../shared/files.js";
import { attempt } from "../shared/notice.js";
import { tableId } from "../table/seats.js";
import { Viewer } from "./viewer.js";

/** @type {Viewer | undefined} */
let viewer;

/** @param {Blob} record */
async function watch(record) {
  const replay = await request("POST", "replays", record);
  part("chooser").hidden = true;
  const opened = (viewer = new Viewer(replay));
  const from = Number.parseInt(location.hash.slice(1), 10);
  if (from >= 0) opened.playFrom(from);
  else opened.goTo(0);
  const download = partOf(HTMLAnchorElement, "download");
  download.href = URL.createObjectURL(record);
  download.download = `zathura-${tableId}.json`;
  part("replay-recap").addEventListener("click", () =>
    attempt(async () => {
      const { showRecap } = await import("../recap/recap.js");
      await showRecap(record, opened.stage, (number) => opened.playFrom(number));
    }),
  );
}

document.title = "Zathura: replay";
document.body.classList.add("replaying");
wireFittings(() => viewer?.stage);
offerHowToPlay();
onFile(partOf(HTMLInputElement, "replay-file"), MAX_RECORD_MEGABYTES, watch);
attempt(async () => {
  try {
    if (tableId !== "file") await watch(await fetchRecord(tableId));
  } finally {
    part("chooser").hidden = viewer !== undefined;
  }
});
