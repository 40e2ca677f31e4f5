// What can be done with a draft that has no mistake.

/** @import { Work } from "./work.js" */
import { ask, host } from "../client.js";
import { saveFile } from "../shared/files.js";
import { remember } from "../shared/memory.js";
import { goToTable } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { rememberForPlayNow, youAndTwoBots } from "../start/play-now.js";

const LONGEST_FILE_NAME = 50;

/** You and two bots. @param {Work} work @param {AbortSignal} signal */
export async function play(work, signal) {
  const edition = await ask("finish_draft", { draft: work.edition });
  const id = await host.newGame(await youAndTwoBots(edition));
  if (work.isNew) work.keep();
  rememberForPlayNow([], { own: work.draft.id });
  remember("from-workshop", id, "sessionStorage");
  if (!signal.aborted) goToTable(id);
}

/** @param {Work} work */
export async function save({ edition, draft }) {
  const text = await ask("write_draft", { draft: edition, source: draft.source });
  const words = edition.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["edition"];
  const name = [...words.join("-")].slice(0, LONGEST_FILE_NAME).join("");
  saveFile(new Blob([text], { type: "application/toml" }), `${name}.toml`);
}

/** @param {Work} work @param {AbortSignal} signal */
export async function print(work, signal) {
  const edition = await ask("finish_draft", { draft: work.edition });
  const { openPrint } = await loaded(import("../print/print.js"));
  if (!signal.aborted) await openPrint(edition);
}
