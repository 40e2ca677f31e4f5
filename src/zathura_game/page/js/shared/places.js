// Going from one screen to another without leaving the document.

/** @import { Place } from "../host-types.js" */
import { host } from "../client.js";

/** @type {(place: Place) => void} */
let show = () => {};
let shown = "";
/** How to close each thing that is open within the screen. Each has an entry in the history. @type {(() => unknown)[]} */
let levels = [];
let depth = 0;

function arrive() {
  const place = host.placeAt(new URL(location.href));
  shown = host.addressOf(place);
  [levels, depth] = [[], history.state?.depth ?? 0];
  show(place);
}

/** An entry outlives a level that was closed in another way, and Back then passes over it. */
function goUp() {
  const before = depth;
  depth = history.state?.depth ?? 0;
  const closing = levels.splice(depth);
  for (const close of closing.reverse()) close();
  if (depth < before && !closing.length) history.back();
}

/**
 * The browser's Back will close this, and not leave the screen.
 * @param {() => unknown} close
 * @returns what to call if it is closed in another way
 */
export function enterLevel(close) {
  levels.push(close);
  if (depth < levels.length) history.pushState({ depth: ++depth }, "");
  return () => (levels = levels.filter((each) => each !== close));
}

/** @param {HTMLDialogElement} dialog */
export function closeOnBack(dialog) {
  const leave = enterLevel(() => dialog.close());
  dialog.addEventListener("close", leave);
}

/** @param {(place: Place) => void} follow called now, and at each new place */
export function followPlace(follow) {
  show = follow;
  const moved = () =>
    host.addressOf(host.placeAt(new URL(location.href))) === shown ? goUp() : arrive();
  addEventListener("language", arrive);
  addEventListener("popstate", moved);
  addEventListener("hashchange", moved);
  // Back can bring the page out of the browser's cache, with an old list or a dead line.
  addEventListener("pageshow", ({ persisted }) => persisted && arrive());
  arrive();
}

/**
 * @param {Place} place
 * @param {{replace?: boolean}} how `replace` keeps Back from returning here
 */
export function goTo(place, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", host.addressOf(place));
  arrive();
}

/** @param {string} id */
export function goToTable(id) {
  goTo({ screen: "table", id });
}

/**
 * It stays a real link, which can be copied or opened in another tab.
 * @param {HTMLAnchorElement} link
 * @param {Place} place
 */
export function linkTo(link, place) {
  link.href = host.addressOf(place);
  link.addEventListener("click", (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    goTo(place);
  });
  return link;
}
