// All of this device's games and Workshop drafts in one file, and back again.

import { showDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { checkSize, onFile, saveFile } from "../shared/files.js";
import { attempting } from "../shared/notice.js";
import { loaded, Problem } from "../shared/problem.js";
import { tr, trn } from "../shared/words.js";
import { listSavedGames } from "../start/saved.js";
import { takeIn } from "./arriving.js";
import { python } from "./python.js";
import { allGames } from "./store.js";

const FORMAT = 1;
const MAX_MEGABYTES = 100;

export function backUpButton() {
  return button(tr("Back up all games"), attempting(backUp), { class: "bright" });
}

export function showBackups() {
  const input = html("input", { type: "file", accept: ".json,application/json" });
  const outcome = html("div", { role: "status" });
  onFile(input, async (file) => {
    outcome.replaceChildren(tr("Reading the backup…"));
    const sentences = await restore(file).finally(() => outcome.replaceChildren());
    outcome.append(...sentences.map((sentence) => html("p", {}, html("b", {}, sentence))));
  });
  const why = tr(
    "Your games are kept only in this browser, and a browser can clear them away. A backup keeps them safe, or moves them to another device. Restoring one never removes a game.",
  );
  const restoring = html("label", { class: "button file" }, tr("Restore a backup"), input);
  const ways = html("div", { class: "row" }, backUpButton(), restoring);
  showDialog(tr("Backup"), html("p", {}, why), ways, outcome);
}

async function backUp() {
  const games = await allGames();
  const drafts = (await loaded(import("../workshop/drafts.js"))).everyDraft();
  if (games.length + drafts.length === 0)
    throw new Problem(tr("There are no games to back up yet."));
  const backup = JSON.stringify({ kind: "zathura-backup", format: FORMAT, games, drafts });
  const today = new Date().toISOString().slice(0, 10);
  saveFile(new Blob([backup], { type: "application/json" }), `zathura-backup-${today}.json`);
}

/** Resolves to what there is to say about it. @param {File} file */
async function restore(file) {
  checkSize(file, MAX_MEGABYTES);
  const { games, unreadable, drafts: found } = await python.call("read_backup", file);
  const counts = { new: 0, newer: 0, same: 0, older: 0, fork: 0 };
  for (const game of games) counts[(await takeIn(game)).outcome] += 1;
  if (document.body.matches(".start")) listSavedGames();
  const { restoreDrafts } = await loaded(import("../workshop/drafts.js"));
  const drafts = restoreDrafts(found);
  const [restored, here] = [counts.new + counts.newer + counts.fork, counts.same + counts.older];
  return [
    trn("{count} game was restored.", "{count} games were restored.", restored),
    here && trn("{count} game was here already.", "{count} games were here already.", here),
    counts.fork &&
      trn(
        "{count} game had gone another way on this device, so both ways are kept.",
        "{count} games had gone another way on this device, so both ways are kept.",
        counts.fork,
      ),
    unreadable &&
      trn("{count} game could not be read.", "{count} games could not be read.", unreadable),
    drafts.restored &&
      trn("{count} edition was restored.", "{count} editions were restored.", drafts.restored),
    drafts.failed &&
      trn(
        "{count} edition could not be restored.",
        "{count} editions could not be restored.",
        drafts.failed,
      ),
  ].filter((sentence) => typeof sentence === "string");
}
