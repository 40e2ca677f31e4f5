// What the app adds to the start screen.

import { button } from "../shared/buttons.js";
import { html, part, smallPrint } from "../shared/dom.js";
import { attempt } from "../shared/notice.js";
import { goToTable } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { showBackups } from "../shelf/backups.js";
import { tile } from "../start/tiles.js";
import { python } from "../transports/worker.js";
import { SITE } from "./addresses.js";
import { askForLink, openLinksInAddress } from "./arriving.js";
import { installButton } from "./installing.js";
import { isInternetOn, RELAYS } from "./internet.js";
import { checkOffline, lookForUpdate, offline, takeUpdate } from "./offline.js";
import { progressLine } from "./progress.js";
import { reminder } from "./safekeeping.js";
import { addGame } from "./store.js";
import { onTrust } from "./turn-link.js";

/** @param {AbortSignal} signal */
export function furnishStart(signal) {
  const byMessage = tile(
    "card-back",
    tr("Play by message"),
    tr("Take turns in any chat"),
    setUpByMessage,
  );
  part("workshop-tile").before(byMessage);
  const live = () => loaded(import("../live/start.js"));
  let isKeepingUp = false;
  const keepUp = () => {
    if (isKeepingUp || !isInternetOn()) return;
    isKeepingUp = true;
    attempt(async () => (await live()).keepUp(signal));
  };
  addEventListener("internet", keepUp, { signal });
  keepUp();
  const showInternet = async () => (await loaded(import("../live/consent.js"))).showInternet();
  part("news").append(updateLine(signal));
  part("progress").append(progressLine(signal), reminder(signal, false));
  part("chores").prepend(
    button(tr("Backup"), () => showBackups(tr("Your games are kept only in this browser."))),
    button(tr("Open a turn link"), askForLink),
  );
  part("chores").append(
    ...(RELAYS.length ? [button(tr("Internet"), showInternet)] : []),
    installButton(),
    html("a", { class: "button", href: new URL("notices.txt", SITE).href }, tr("Notices")),
  );
  openLinksInAddress(signal);
  checkOffline();
  lookForUpdate();
}

async function setUpByMessage() {
  const { openSetup } = await loaded(import("../start/setup.js"));
  const how = tr(
    "You are the first person on this list. Take your turn, then send the Turn link in any chat.",
  );
  await openSetup({
    title: tr("Play by message"),
    intro: [html("p", {}, how), smallPrint(onTrust())],
    keptAs: "setupByMessage",
    start: async (setup) => goToTable(await addGame(await python.call("start_by_message", setup))),
  });
}

/** Only here, so that an update never comes in mid-game. @param {AbortSignal} signal */
function updateLine(signal) {
  const line = html(
    "p",
    { class: "app-progress" },
    tr("A new version of Zathura is ready."),
    button(tr("Update"), takeUpdate, { class: "bright" }),
  );
  const show = () => (line.hidden = !offline.update);
  offline.addEventListener("change", show, { signal });
  show();
  return line;
}
