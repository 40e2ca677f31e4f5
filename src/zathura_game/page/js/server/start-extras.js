// What a server adds to the start screen: codes, and the games on this computer.

import { button } from "../shared/buttons.js";
import { part } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { attempt, notice } from "../shared/notice.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { tile } from "../start/tiles.js";
import { request, requireCookies } from "../transports/http.js";

/** @param {AbortSignal} signal */
export function furnishStart(signal) {
  const listEveryGame = async () => {
    const { tables } = await request("GET", "home/tables");
    (await loaded(import("./every-game.js"))).showEveryGame(tables);
  };
  const everyGame = button(tr("All games on this computer"), listEveryGame, {
    hidden: true,
  });
  const enterCode = tile(
    "tv",
    tr("Enter a code"),
    tr("Type the number that your host can see."),
    askForCode,
  );
  part("workshop-tile").before(enterCode);
  part("chores").prepend(button(tr("Backup"), openBackups), everyGame);
  attempt(async () => {
    const { owner, may_open_tables } = await request("GET", "site");
    everyGame.hidden = !owner;
    if (!may_open_tables && !signal.aborted) onlyOfferToJoin(enterCode);
  });
  if (recall("forgotten")) {
    notice(tr("This server no longer knows this browser. A backup can bring your games back."));
    remember("forgotten", false, "sessionStorage");
  }
  attempt(requireCookies);
  useCodeInAddress();
  addEventListener("hashchange", useCodeInAddress, { signal });
}

async function askForCode() {
  (await loaded(import("./codes.js"))).askForCode();
}

function useCodeInAddress() {
  // A chat may leave a full stop or a bracket on the end of a link.
  const [, code] = /^#(\d+)/.exec(location.hash) ?? [];
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  attempt(async () => (await loaded(import("./codes.js"))).arriveWith(code));
}

async function openBackups() {
  const { showBackups } = await loaded(import("../shelf/backups.js"));
  showBackups(
    tr("This server knows you by a cookie. If this browser loses it, a backup brings it all back."),
  );
}

/** For a phone that has been let in. @param {HTMLElement} enterCode */
function onlyOfferToJoin(enterCode) {
  part("ways").replaceChildren(enterCode, part("workshop-tile"), part("logbook"));
  part("now").hidden = true;
  part("record-file").parentElement?.remove();
}
