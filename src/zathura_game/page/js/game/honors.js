// After the homecoming: an award for everyone, and then whatever is new.

import { cardPicture } from "../cards/pictures.js";
import { ask, host } from "../client.js";
import { faceArt, looksOf, spelled } from "../crew/looks.js";
import { keepMember, memberOf } from "../crew/members.js";
import { prizeArt } from "../crew/pictures.js";
import { takeStars } from "../crew/prizes.js";
import { BADGES } from "../logbook/badges.js";
/** @import { Prize } from "../crew/prizes.js" */
/** @import { Award, Feat, LoggedGame } from "../protocol.js" */
/** @import { Stage } from "./stage.js" */
import { button } from "../shared/buttons.js";
import { art, html, part, styled } from "../shared/dom.js";
import { goTo } from "../shared/places.js";
import { isPress } from "../shared/presses.js";
import { role } from "../shared/role.js";
import { tr, trn } from "../shared/words.js";
import { SOUNDS } from "../sound/sounds.js";
import { play } from "../sound/synth.js";
import { hush, say } from "../sound/voice.js";

const HOMECOMING_MS = 4000;
// With the homecoming, it is all over within 15 seconds.
const CEREMONY_MS = 10_000;
const LONGEST_STEP_MS = 2000;
const MOST_CARDS_SHOWN = 3;

/** @type {Record<Feat, string>} */
const EMBLEMS = {
  rescues: "token-astronaut",
  saves: "die-safe",
  comeback: "star",
  freeing: "tsouris",
  tokens: "token-back",
  grit: "key",
  leap: "rocket",
  crew: "earth",
};

/** @param {string} id @param {Stage} stage @param {AbortSignal} signal */
export async function honor(id, stage, signal) {
  const skipped = new Promise((resolve) => {
    part("ending").addEventListener("pointerup", resolve, { signal });
    addEventListener("keydown", (key) => isPress(key) && resolve(key), { signal });
  });
  let isSkipped = false;
  skipped.then(() => (isSkipped = true));
  const pause = (/** @type {number} */ ms) =>
    Promise.race([skipped, new Promise((resolve) => setTimeout(resolve, ms))]);
  // A console must not give away what the TV has yet to show.
  const homecoming = pause(HOMECOMING_MS + (role.console ? CEREMONY_MS : 0));
  const opening = `${part("ending-title").textContent} ${part("ending-words").textContent}`;
  let speech = say(opening);
  signal.addEventListener("abort", hush);
  skipped.then(hush);

  const [{ awards, stars }, news] = await Promise.all([
    host
      .record(id)
      .then((record) => ask("honors", record))
      .catch(() => ({ awards: [], stars: [] })),
    newsOf(id, stage).catch(() => []),
    styled("game/honors"),
  ]);
  const aims = stars.map((isWon, n) =>
    html(
      "li",
      { class: !isWon && "missed" },
      art("star", isWon ? "" : "unwon"),
      html(
        "span",
        {},
        String(stage.guide.mission?.aims[n]),
        html("span", { class: "unseen" }, " ", isWon ? tr("Done") : tr("Not this time")),
      ),
    ),
  );
  const steps = [
    ...(aims.length ? [html("ul", { class: "aims" }, ...aims)] : []),
    ...awards.map((award, seat) => drawAward(id, award, stage, seat)),
    ...(news.length ? [html("ul", { class: "novelties" }, ...news)] : []),
  ];
  await homecoming;
  for (const step of steps) {
    if (signal.aborted) return;
    part("ending").classList.add("honoring");
    part("honors").append(step);
    if (isSkipped) continue;
    step.scrollIntoView({ block: "nearest" });
    play(SOUNDS.token);
    speech = speech.then((outcome) =>
      outcome === "said" && !isSkipped ? say(wordsOf(step)) : outcome,
    );
    await pause(Math.min(LONGEST_STEP_MS, CEREMONY_MS / steps.length));
  }
}

/** @param {Element} step */
function wordsOf(step) {
  const parts = step.matches("ul") ? [...step.children] : [step];
  return parts.map(({ textContent }) => textContent).join(". ");
}

/** @param {string} id @param {Award} award @param {Stage} stage @param {number} seat */
function drawAward(id, { feat, text, number }, { seating }, seat) {
  const content = [
    faceArt(seating.players[seat], seat, "cheering"),
    art(EMBLEMS[feat], "emblem"),
    html("span", {}, text),
    art("sign-play", "sign"),
  ];
  const watch = () => goTo({ screen: "replay", id, from: number });
  return button(content, watch, {
    class: "award",
    "aria-label": tr("Watch: {sentence}", { sentence: text }),
  });
}

/** It also puts this game in the Logbook, and its stars on the shelf. @param {string} id @param {Stage} stage */
async function newsOf(id, stage) {
  const logbook = await host.shelf.logbook(1);
  const game = logbook.games.find(({ copies }) => copies.includes(id));
  const prizes = takeStars(logbook);
  // The first pet goes home with everyone, since nobody could choose one before.
  const hasPuppy = prizes.some(({ kind, number }) => kind === "pet" && number === 1);
  for (const [seat, player] of hasPuppy ? stage.seating.players.entries() : []) {
    const member = memberOf(player);
    if (member)
      keepMember({
        ...member,
        looks: spelled({ ...looksOf({ face: `.${member.looks}` }, seat), pet: 1 }),
      });
  }
  return [...prizes.map(drawPrize), ...(game ? [...badgesOf(game, stage), ...cardsOf(game)] : [])];
}

/** @param {Prize} prize */
function drawPrize(prize) {
  return html("li", {}, prizeArt(prize), tr("New prize: {prize}", { prize: tr(prize.name) }));
}

/** Those of the people at this screen. @param {LoggedGame} game @param {Stage} stage */
function badgesOf({ new_badges }, { seating: { players, yours } }) {
  return [...new Set(yours.flatMap((seat) => new_badges[seat]))].map((badge) => {
    const [picture, title] = BADGES[badge];
    const earners = yours.filter((seat) => new_badges[seat].includes(badge));
    const faces = yours.length > 1 ? earners.map((seat) => faceArt(players[seat], seat)) : [];
    return html("li", {}, art(picture), tr("New badge: {badge}", { badge: tr(title) }), ...faces);
  });
}

/** @param {LoggedGame} game */
function cardsOf({ new_cards }) {
  const pictures = new_cards.slice(0, MOST_CARDS_SHOWN).map((card) => cardPicture(card, []));
  const words = trn(
    "{count} new card in the Logbook",
    "{count} new cards in the Logbook",
    new_cards.length,
  );
  return new_cards.length ? [html("li", {}, ...pictures, words)] : [];
}
