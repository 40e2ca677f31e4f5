// A mission's story and aims, and who will fly it.

import { host, offerings } from "../client.js";
import { usualPlayer } from "../crew/members.js";
import { hasStar } from "../crew/prizes.js";
/** @import { Briefing } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { art, html } from "../shared/dom.js";
import { explained } from "../shared/fields.js";
import { goToTable } from "../shared/places.js";
import { tr } from "../shared/words.js";
import { emblemOf } from "../shelf/lid.js";
import { hush, say } from "../sound/voice.js";
import { openSetup } from "../start/setup.js";

/** @param {Briefing} mission @param {Briefing} [race] if it may be raced */
export async function showBriefing({ number, key, title, before, aims }, race) {
  const world = html("span", { class: "world", "data-sky": number }, emblemOf(number));
  const goals = aims.map((aim, star) =>
    html("li", {}, art("star", hasStar(number, star) ? "" : "unwon"), aim),
  );
  const racing = explained(
    { type: "checkbox" },
    tr("Race each other"),
    tr("Only the first to Zathura wins, and there are no stars."),
  );
  const chosen = () => (race && racing.querySelector("input")?.checked ? race.key : key);
  const withFriends = async () => {
    const id = await host.openLobby?.(usualPlayer(await offerings()), chosen());
    if (id) goToTable(id);
  };
  const intro = [
    html("div", { class: "briefing" }, world, html("p", {}, before)),
    html("ul", { class: "goals" }, ...goals),
    ...(race ? [racing] : []),
  ];
  const dialog = await openSetup({ title, keptAs: "setupMission", intro, mission: chosen });
  if (host.openLobby)
    dialog
      .querySelector(".form-end")
      ?.prepend(button(tr("Play with friends"), withFriends, { class: "sea" }));
  dialog.addEventListener("close", hush);
  say(before);
}
