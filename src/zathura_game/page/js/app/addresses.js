// Places are in the address's fragment: no host sees it, and changing it does not restart Python.

/** @import { Place } from "../host-types.js" */
import { loaded } from "../shared/problem.js";

export const STATIC = new URL("../../", import.meta.url);
export const SITE = new URL("../", STATIC);

/** One that the build has fetched. @param {"secp256k1" | "lean-qr"} name @returns {Promise<any>} */
export function library(name) {
  return loaded(import(new URL(`libraries/${name}.js`, STATIC).href));
}

/** @param {Place} place */
export function addressOf(place) {
  // The page's own path and query are kept, or going there would load it again.
  const [page] = location.href.split("#");
  if (place.screen === "start") return page;
  if (place.screen === "table") return `${page}#/games/${place.id}`;
  if (place.screen !== "replay") return `${page}#/${place.screen}`;
  if (!place.id) return `${page}#/replays`;
  return `${page}#/replays/${place.id}${place.from === undefined ? "" : `/${place.from}`}`;
}

/** A turn link or an invitation is opened by the start screen. @param {URL} address @returns {Place} */
export function placeAt({ hash }) {
  const [, kind, id, from] = /^#\/([a-z]+)(?:\/([\w-]+))?(?:\/(\d+))?/.exec(hash) ?? [];
  if (kind === "workshop" || kind === "console" || kind === "missions") return { screen: kind };
  if (kind === "games" && id) return { screen: "table", id };
  if (kind === "replays") return { screen: "replay", id, from: from ? Number(from) : undefined };
  return { screen: "start" };
}
