// The star map, and the prizes under it.

import { briefings, host } from "../client.js";
import { prizeArt, starRow } from "../crew/pictures.js";
import { hasStar, isOpen, isWon, PRIZES, starCount, takeStars } from "../crew/prizes.js";
import { loadArt } from "../house/layers.js";
/** @import { Prize } from "../crew/prizes.js" */
/** @import { Briefing } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { art, html, part, styled, svg } from "../shared/dom.js";
import { notice } from "../shared/notice.js";
import { linkTo } from "../shared/places.js";
import { tr } from "../shared/words.js";
import { emblemOf } from "../shelf/lid.js";
import { showBriefing } from "./briefing.js";

/** @param {AbortSignal} signal */
export async function showMissions(signal) {
  const [all] = await Promise.all([briefings(), styled("missions/missions"), loadArt()]);
  if (signal.aborted) return;
  document.title = tr("Missions");
  const home = html("a", { class: "home", "aria-label": tr("Start page") }, art("token-back"));
  const [count, stops, prizes] = [html("b"), html("ol"), html("ul", { class: "prizes" })];
  const route = svg("polyline");
  const map = html(
    "div",
    { class: "star-map tin" },
    svg("svg", { "aria-hidden": "true" }, route),
    stops,
  );
  const top = html(
    "div",
    { class: "map-top" },
    linkTo(home, { screen: "start" }),
    html("h1", {}, tr("Missions")),
    count,
  );
  const shelf = html("section", { class: "paper" }, html("h2", {}, tr("Prizes")), prizes);
  part("screen").replaceChildren(html("main", { id: "missions" }, top, map, shelf));

  const trace = () => {
    const frame = stops.getBoundingClientRect();
    const boxes = [...stops.querySelectorAll(".world")].map((each) => each.getBoundingClientRect());
    const points = boxes.map(({ x, y, width }) => [
      x - frame.x + width / 2,
      y - frame.y + width / 2,
    ]);
    route.setAttribute("points", points.join(" "));
  };
  const missions = all.filter(({ together }) => together);
  const draw = () => {
    const next = missions.find((each) => isOpen(each) && !hasStar(each.number, 0));
    stops.replaceChildren(...missions.map((each) => drawStop(each, all, each === next)));
    prizes.replaceChildren(...PRIZES.map(drawPrize));
    const won = starCount();
    count.replaceChildren(
      art("star"),
      tr("{left} of {pieces}", { left: won, pieces: 3 * missions.length }),
    );
    trace();
    stops.querySelectorAll("button")[(next?.number ?? 1) - 1].focus();
  };
  draw();
  addEventListener("resize", trace, { signal });
  document.fonts.ready.then(trace);
  // A game may have ended while this device was away.
  const before = starCount();
  const logbook = await host.shelf.logbook(1).catch(console.warn);
  if (logbook) takeStars(logbook);
  if (starCount() > before && !signal.aborted) draw();
}

/** @param {Briefing} mission @param {Briefing[]} all @param {boolean} isNext */
function drawStop(mission, all, isNext) {
  const { number, title, aims } = mission;
  const race = all.find((each) => each.number === number && !each.together);
  const press = () =>
    isOpen(mission)
      ? showBriefing(mission, race && isOpen(race) ? race : undefined)
      : notice(tr("Get home from the mission before this one, and it will open."));
  const world = html("span", { class: "world", "data-sky": number }, emblemOf(number));
  world.append(
    html("span", { class: "counter" }, String(number)),
    ...(isNext ? [art("ship-red", "paint-red here")] : []),
  );
  const state = isOpen(mission)
    ? starRow(aims.map((_, star) => hasStar(number, star)))
    : html("small", {}, tr("Not open yet"));
  const stop = button([world, " ", html("b", {}, title), " ", state], press, {
    class: !isOpen(mission) && "shut",
  });
  return html("li", {}, stop);
}

/** @param {Prize} prize */
function drawPrize(prize) {
  const name = tr(prize.name);
  if (isWon(prize)) return html("li", {}, prizeArt(prize), name);
  const label = tr("{prize}. Stars needed: {count}", { prize: name, count: prize.stars });
  const price = html(
    "span",
    { role: "img", "aria-label": label },
    art("star"),
    String(prize.stars),
  );
  return html("li", { class: "shut" }, prizeArt(prize), price);
}
