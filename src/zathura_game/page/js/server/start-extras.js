// What a server adds to the start screen: lobbies, codes, and the games on this computer.

import { button, html, part } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { attempt, attempting, notice } from "../shared/notice.js";
import { goToTable } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { request, requireCookies, takeSeat } from "../transports/http.js";

/** @param {AbortSignal} signal */
export function furnishStart(signal) {
  const openLobby = async () =>
    goToTable(await takeSeat("lobbies", { name: settings.name || undefined }));
  const listEveryGame = async () => {
    const { tables } = await request("GET", "home/tables");
    (await loaded(import("./every-game.js"))).showEveryGame(tables);
  };
  part("play-with-friends").addEventListener("click", attempting(openLobby));
  const everyGame = button(tr("All games on this computer"), attempting(listEveryGame), {
    hidden: true,
  });
  const enterCode = button(tr("Enter a code"), attempting(askForCode));
  part("how-to-play").after(enterCode, everyGame);
  part("extras").append(button(tr("Backup"), attempting(openBackups)));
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
  enterCode.className = "go big";
  const about = html("small", {}, tr("Type the number that your host can see."));
  part("ways").replaceChildren(html("div", {}, enterCode, about));
  part("record-file").parentElement?.remove();
}
