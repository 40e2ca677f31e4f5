// The start screen.

import { ask, host, offerings } from "../client.js";
import { faceArt } from "../crew/looks.js";
import { me, usualPlayer } from "../crew/members.js";
import { starCount } from "../crew/prizes.js";
import { offerHowToPlay } from "../learning/how-to-play.js";
import { button, onPress } from "../shared/buttons.js";
import { html, part, partOf } from "../shared/dom.js";
import { checkForHost, isInAnotherApp, offerWayOut, onFile } from "../shared/files.js";
import { languageField } from "../shared/language-choice.js";
import { recall, remember } from "../shared/memory.js";
import { attempting } from "../shared/notice.js";
import { goTo, goToTable, linkTo } from "../shared/places.js";
import { loaded } from "../shared/problem.js";
import { followSettings } from "../shared/settings.js";
import { openSettings, plainSwitch, readAloudField } from "../shared/settings-fields.js";
import { marked, tr, trn } from "../shared/words.js";
import { youAndTwoBots } from "./play-now.js";
import { listSavedGames } from "./saved.js";
import { tile } from "./tiles.js";

/** @param {AbortSignal} signal */
export function showStart(signal) {
  offerPlayNow(signal);
  offerWays(signal);
  offerGrownUps(signal);
  offerGifts(signal);
  offerHowToPlay(() => ask("guide"));
  onPress({ "console-only": () => goTo({ screen: "console" }) });
  part("young-players").append(readAloudField(signal), languageField());
  if (isInAnotherApp()) {
    const leave = button(tr("Open in your browser"), offerWayOut, { class: "bright" });
    part("news").append(html("p", { class: "way-out" }, leave));
  }
  listSavedGames();
  host.furnishStart(signal);
}

/** @param {AbortSignal} signal */
function offerPlayNow(signal) {
  const playNow = async () => {
    const id = await host.newGame(await youAndTwoBots());
    if (!signal.aborted) goToTable(id);
  };
  const choose = async () => {
    const options = await offerings();
    await (await loaded(import("../crew/bench.js"))).chooseMe(options);
  };
  onPress({ "play-now": playNow, me: choose });
  part("play-now").focus({ preventScroll: true });
  followSettings(() => {
    const { name = "", color = "red", looks = "" } = me() ?? {};
    part("me").replaceChildren(faceArt({ color, face: `.${looks}` }, 0, "waving"));
    part("about-now").textContent = name
      ? tr("{name} and two bots", { name })
      : tr("You and two bots");
  }, signal);
}

/** @param {AbortSignal} signal */
function offerWays(signal) {
  const passAndPlay = async () => {
    // The request is first, because a browser never tries a failed import again.
    await offerings();
    await (await loaded(import("./setup.js"))).openSetup();
  };
  const withFriends = async () => {
    const id = await host.openLobby?.(usualPlayer(await offerings()));
    if (id && !signal.aborted) goToTable(id);
  };
  const openLogbook = async () => (await loaded(import("../logbook/logbook.js"))).openLogbook();
  const stars = starCount();
  const won = stars
    ? trn("{count} star won", "{count} stars won", stars)
    : tr("Save the house together");
  const workshop = tile("key", tr("Workshop"), tr("Make your own cards"), () =>
    goTo({ screen: "workshop" }),
  );
  const logbook = tile("token-astronaut", tr("Logbook"), tr("Your games and badges"), openLogbook);
  [workshop.id, logbook.id] = ["workshop-tile", "logbook"];
  part("ways").append(
    tile("star", tr("Missions"), won, () => goTo({ screen: "missions" })),
    tile("swap", tr("Pass and play"), tr("2 to 4 players on this screen"), passAndPlay),
    ...(host.openLobby
      ? [tile("earth", tr("Play with friends"), tr("Each on their own phone"), withFriends)]
      : []),
    workshop,
    logbook,
  );
}

/** @param {AbortSignal} signal */
function offerGifts(signal) {
  const gifts = () => loaded(import("../gifts/opening.js"));
  const look = attempting(async () => {
    const { hash } = location;
    if (/^#gift/i.test(hash)) await (await gifts()).openGift(hash);
  });
  onPress({ "open-gift": async () => (await gifts()).askForGift() });
  addEventListener("hashchange", look, { signal });
  look();
}

/** @param {AbortSignal} signal */
function offerGrownUps(signal) {
  const unfold = (/** @type {boolean} */ isOpen) => {
    part("grown-ups").setAttribute("aria-expanded", String(isOpen));
    part("for-grown-ups").hidden = !isOpen;
    remember("grown-ups", isOpen, "sessionStorage");
  };
  unfold(recall("grown-ups") === true);
  part("grown-ups").addEventListener("click", () => {
    unfold(part("for-grown-ups").hidden === true);
    part("for-grown-ups").scrollIntoView({ block: "nearest" });
  });
  const recordCards = async () => (await loaded(import("./reading-cards.js"))).showCardsToRead();
  onPress({ "record-cards": recordCards, "start-settings": openSettings });
  onFile(partOf(HTMLInputElement, "record-file"), async (file) => {
    await checkForHost(file, (await offerings()).max_record_megabytes);
    goToTable(await host.continueRecord(file));
  });
  linkTo(partOf(HTMLAnchorElement, "watch-record"), { screen: "replay" });
  const words = [
    marked("Open all missions and prizes"),
    marked("No stars are needed, and none are lost."),
  ];
  part("for-grown-ups").append(plainSwitch("allOpen", words, signal));
}
