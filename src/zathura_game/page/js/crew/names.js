// A name that is typed, or that is in the Logbook, becomes a crew member.

/** @import { Options, ShipColor } from "../protocol.js" */
/** @import { Member } from "./members.js" */
import { host } from "../client.js";
import { settings } from "../shared/settings.js";
import { isSameName } from "../shared/typing.js";
import { freshId } from "../shelf/editions.js";
import { everyMember, keepMember } from "./members.js";

/** It is not kept until `keepMember`. @param {string} name @param {ShipColor} color @returns {Member} */
export function memberNamed(name, color) {
  const known = name && everyMember().find((each) => isSameName(each.name, name));
  return known ? { ...known, isAway: false } : { id: freshId(), name, color, looks: "" };
}

/** The names that were played under before there was a crew. @param {Options} options */
export async function adoptNames(options) {
  const readyMade = [...Object.values(options.colors), options.play_now.players[0].name];
  /** @param {string} name @param {ShipColor} color @param {string} id */
  const adopt = (name, color, id) => {
    const isKnown = everyMember().some((each) => each.id === id || isSameName(each.name, name));
    if (name.trim() && !isKnown && !readyMade.includes(name))
      keepMember({ id, name, color, looks: "" });
  };
  // A pilot's id follows from the name, so those games stay with the member whatever they are called.
  for (const { id, name, color, face, is_nameless } of (await host.shelf.logbook(1)).pilots) {
    if (!face && !is_nameless) adopt(name, color, id);
  }
  if (!settings.me) adopt(settings.name, "red", freshId());
}
