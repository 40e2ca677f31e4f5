// The page is one document. This shows the screen that its address stands for.

/** @import { Host, Place } from "./host-types.js" */
import { useHost } from "./client.js";
import { closeDialogs } from "./shared/dialogs.js";
import { part, partOf } from "./shared/dom.js";
import { attempt, notice, showLineTrouble } from "./shared/notice.js";
import { followPlace, linkTo } from "./shared/places.js";
import { guardPresses } from "./shared/presses.js";
import { loaded } from "./shared/problem.js";
import { settings } from "./shared/settings.js";
import { loadWords, translate } from "./shared/words.js";
import { openShelf } from "./shelf/opening.js";
import { showStart } from "./start/screen.js";
import { showTable } from "./table/screen.js";

/** @type {Record<string, () => Promise<(signal: AbortSignal) => unknown>>} */
const LATER = {
  workshop: async () => (await import("./workshop/screen.js")).showWorkshop,
  missions: async () => (await import("./missions/screen.js")).showMissions,
  console: async () => (await import("./console/screen.js")).showConsole,
};

/** @type {AbortController | undefined} */
let visit;

/** @param {Host} chosen */
export async function startPage(chosen) {
  if (!part("too-old").hidden) return;
  useHost(chosen);
  // A browser looks for it again at each new address, where a relative one would be wrong.
  for (const icon of document.querySelectorAll("link"))
    if (icon.rel === "icon") icon.href = String(icon.href);
  await openShelf();
  await loadWords(settings.language);
  guardPresses();
  awaitRemote();
  followPlace(show);
}

/** Its code is fetched at the first key, or when a game pad is first pressed. */
function awaitRemote() {
  /** @type {Promise<typeof import("./shared/remote.js")> | undefined} */
  let remote;
  const load = () =>
    (remote ??= import("./shared/remote.js").then((module) => {
      addEventListener("keydown", module.steer);
      return module;
    }));
  const firstKey = (/** @type {KeyboardEvent} */ key) => {
    if (!remote && key.key?.startsWith("Arrow"))
      load().then(({ steer }) => steer(key), console.warn);
  };
  addEventListener("keydown", firstKey);
  addEventListener("gamepadconnected", () => load().then((it) => it.followPads(), console.warn));
}

/** @param {Place} place */
function show(place) {
  visit?.abort();
  visit = new AbortController();
  closeDialogs();
  notice("");
  showLineTrouble("");
  if (place.screen === "workshop" || place.screen === "console" || place.screen === "missions") {
    showLater(place.screen, visit.signal);
    return;
  }
  mount(place.screen === "start" ? "start" : "table");
  if (place.screen === "table") showTable(place.id, visit.signal);
  else if (place.screen === "replay") showReplay(place, visit.signal);
  else showStart(visit.signal);
}

/** @param {{id?: string, from?: number}} place @param {AbortSignal} signal */
function showReplay(place, signal) {
  attempt(async () => {
    const screen = await loaded(import("./replay/screen.js"));
    if (!signal.aborted) screen.showReplay(place, signal);
  });
}

/**
 * A screen whose code is fetched only when somebody goes there. It fills an empty #screen.
 * @param {"workshop" | "console" | "missions"} name
 * @param {AbortSignal} signal
 */
function showLater(name, signal) {
  clearFor(`at-${name}`);
  attempt(async () => {
    const showIt = await loaded(LATER[name]());
    if (!signal.aborted) await showIt(signal);
  });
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
  clearFor(name, screen);
}

/**
 * @param {string} name
 * @param {...Node} content
 */
function clearFor(name, ...content) {
  document.body.className = name;
  document.title = "Zathura";
  part("screen").replaceChildren(...content);
  scrollTo(0, 0);
}
