// What a server adds to the start screen: lobbies, codes, and the games on this computer.

import { button, part } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { attempt, attempting } from "../shared/notice.js";
import { goToTable } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { askForCode, useCodeInAddress } from "./codes.js";
import { request, requireCookies, takeSeat } from "./requests.js";

/** @param {AbortSignal} signal */
export function furnishStart(signal) {
  const openLobby = async () => goToTable(await takeSeat("lobbies", { name: recall("name") }));
  const listEveryGame = async () => {
    const { tables } = await request("GET", "home/tables");
    (await loaded(import("./every-game.js"))).showEveryGame(tables);
  };
  part("play-with-friends").addEventListener("click", attempting(openLobby));
  const everyGame = button(tr("All games on this computer"), attempting(listEveryGame), {
    hidden: true,
  });
  part("how-to-play").after(button(tr("Enter a code"), askForCode), everyGame);
  attempt(async () => (everyGame.hidden = !(await request("GET", "site")).owner));
  attempt(requireCookies);
  useCodeInAddress();
  addEventListener("hashchange", useCodeInAddress, { signal });
}
