// The page is one document. This shows the screen that its address stands for.

/** @import { Host, Place } from "./host.js" */
import { useHost } from "./host.js";
import { showReplay } from "./replay/screen.js";
import { closeDialogs } from "./shared/dialogs.js";
import { part, partOf } from "./shared/dom.js";
import { notice, showLineTrouble } from "./shared/notice.js";
import { followPlace, linkTo } from "./shared/places.js";
import { guardPresses } from "./shared/presses.js";
import { loadWords, translate } from "./shared/words.js";
import { showStart } from "./start/screen.js";
import { showTable } from "./table/screen.js";

/** @type {AbortController | undefined} */
let visit;

/** @param {Host} chosen */
export async function startPage(chosen) {
  if (!part("too-old").hidden) return;
  useHost(chosen);
  await loadWords();
  guardPresses();
  followPlace(show);
}

/** @param {Place} place */
function show(place) {
  visit?.abort();
  visit = new AbortController();
  closeDialogs();
  notice("");
  showLineTrouble("");
  mount(place.screen === "start" ? "start" : "table");
  if (place.screen === "start") showStart(visit.signal);
  else if (place.screen === "table") showTable(place.id, visit.signal);
  else showReplay(place, visit.signal);
}

/**
 * A fresh copy, so that nothing of the last screen is left listening to it.
 * @param {"start" | "table"} name
 */
function mount(name) {
  const screen = document.importNode(partOf(HTMLTemplateElement, `${name}-screen`).content, true);
  translate(screen);
  for (const link of screen.querySelectorAll("a")) {
    if (link.matches(".home")) linkTo(link, { screen: "start" });
  }
  document.body.className = name;
  document.title = "Zathura";
  part("screen").replaceChildren(screen);
  scrollTo(0, 0);
}
