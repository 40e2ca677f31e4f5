// What can be done with a draft that has no mistake.

/** @import { Work } from "./work.js" */
import { ask, host } from "../client.js";
import { me } from "../crew/members.js";
import { fileNameOf, saveFile } from "../shared/files.js";
import { remember } from "../shared/memory.js";
import { goTo, goToTable } from "../shared/places.js";
import { loaded, Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { rememberForPlayNow, youAndTwoBots } from "../start/play-now.js";
import { whereIs } from "./mistakes.js";

/** You and two bots. @param {Work} work @param {AbortSignal} signal */
export async function play(work, signal) {
  const edition = await ask("finish_draft", { draft: work.edition });
  const id = await host.newGame(await youAndTwoBots(edition));
  if (work.isNew) work.keep();
  rememberForPlayNow([], { own: work.draft.id });
  remember("from-workshop", id, "sessionStorage");
  if (!signal.aborted) goToTable(id);
}

/** @param {Work} work @param {number} card its index */
export async function tryCard(work, card) {
  const [address, mistake] = [location.href, await work.check()];
  if (mistake)
    throw new Problem(
      `${tr("{title}:", { title: whereIs(mistake, work).name })} ${mistake.message}`,
    );
  const replay = await ask("try_card", { draft: work.edition, card });
  const { tryNext } = await loaded(import("../replay/screen.js"));
  if (location.href !== address) return;
  if (work.isNew) work.keep();
  replay.players[0].face = `.${me()?.looks ?? ""}`;
  tryNext(replay);
  goTo({ screen: "replay" });
}

/** @param {Work} work */
export async function save({ edition, draft }) {
  const text = await ask("write_draft", { draft: edition, source: draft.source });
  saveFile(new Blob([text], { type: "application/toml" }), `${fileNameOf(edition.name)}.toml`);
}

/** @param {Work} work @param {AbortSignal} signal */
export async function give(work, signal) {
  const { offerGift } = await loaded(import("../gifts/giving.js"));
  if (work.isNew) work.keep();
  if (!signal.aborted) await offerGift(work);
}

/** @param {Work} work @param {AbortSignal} signal */
export async function print(work, signal) {
  const edition = await ask("finish_draft", { draft: work.edition });
  const { openPrint } = await loaded(import("../print/print.js"));
  if (!signal.aborted) await openPrint(edition);
}
