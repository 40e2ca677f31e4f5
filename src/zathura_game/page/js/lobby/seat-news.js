// Telling someone what has become of their seat or their role, even if they were away for it.

/** @import { SeatingMessage } from "../protocol.js" */
import { recallList, remember } from "../shared/memory.js";
import { notice } from "../shared/notice.js";
import { role } from "../shared/role.js";
import { tr } from "../shared/words.js";

/** @typedef {{id: string, names: string[], hosting: boolean, started: boolean}} Role */

const MOST_REMEMBERED = 20;

/**
 * @param {Role} before
 * @param {SeatingMessage} seating
 */
function newsOf(before, { players, yours, hosting, started }) {
  const host = players.find((player) => player.host)?.name;
  if (before.names.length && !yours.length) {
    if (players.some(({ name }) => before.names.includes(name))) {
      return tr("Your seat has moved to another browser. You are watching now.");
    }
    return "";
  }
  if (started && !before.started && !yours.length && !role.tv) {
    return tr("The game started before you had joined, so you are watching it.");
  }
  if (before.hosting && !hosting && host && !role.tv) {
    return tr("{name} is the host now, and can make you the host again.", { name: host });
  }
  // A TV that opened the lobby gives the role up at Start, which is no news to anyone.
  const isNew = hosting && !before.hosting && started === before.started;
  return isNew && before.names.length ? tr("You are the host now.") : "";
}

export class SeatNews {
  #id;
  /** @type {Role | undefined} */
  #role;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.#role = roles().find((each) => each.id === id);
  }

  /** @param {SeatingMessage} seating */
  tell(seating) {
    const news = this.#role && newsOf(this.#role, seating);
    if (news) notice(news);
    const { players, yours, hosting, started } = seating;
    this.#role = { id: this.#id, names: yours.map((seat) => players[seat].name), hosting, started };
    const others = roles().filter(({ id }) => id !== this.#id);
    remember("roles", [this.#role, ...others].slice(0, MOST_REMEMBERED));
  }
}

/** @returns {Role[]} */
function roles() {
  return recallList("roles", (each) => Array.isArray(each?.names));
}
