// Going from one screen to another without leaving the document.

/** @import { Place } from "../host-types.js" */
import { host } from "../client.js";

/** @type {(place: Place) => void} */
let show = () => {};
let shown = "";

function arrive() {
  const place = host.placeAt(new URL(location.href));
  shown = host.addressOf(place);
  show(place);
}

/** @param {(place: Place) => void} follow called now, and at each new place */
export function followPlace(follow) {
  show = follow;
  const moved = () => host.addressOf(host.placeAt(new URL(location.href))) === shown || arrive();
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
