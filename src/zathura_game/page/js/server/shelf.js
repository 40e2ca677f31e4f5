// This browser's shelf, which the server keeps.

/** @import { Shelf } from "../host-types.js" */
/** @import { Backup } from "../shelf/parts.js" */
import { recall, remember } from "../shared/memory.js";
import { answerTo, request } from "../transports/http.js";

const MOST_BYTES = 5 * 2 ** 20;

let declined = false;

/** Such a part has one item. Only its names go, and the server sets it aside. @param {Backup} part */
function withinLimit(part) {
  if (new Blob([JSON.stringify(part)]).size <= MOST_BYTES) return part;
  const [{ players, id }] = /** @type {any[]} */ ([part.items, part.games, part.drafts].flat());
  return { kind: part.kind, format: 2, items: [{ players, id }] };
}

/** @type {Shelf} */
export const shelf = {
  async settings() {
    const items = await request("GET", "shelf/settings");
    // No setting is ever deleted, so they can only have gone with the cookie.
    if (recall("known") && !items.length) remember("forgotten", true, "sessionStorage");
    remember("known", items.length > 0);
    return items;
  },
  editions: () => request("GET", "shelf/editions"),
  async items() {
    const all = [];
    for (let after = ""; after !== null; ) {
      const page = await request("GET", `shelf/items?after=${after}`);
      all.push(...page.items);
      ({ after } = page);
    }
    return all;
  },
  isReady: () => true,
  // Nobody has pressed anything, so this asks for no passphrase.
  keep: async (item) =>
    JSON.parse((await answerTo("PUT", "shelf/items", item, false)).text).additions[0],
  async restore(part, forReal) {
    const send = () => request("POST", `shelf/backups?for_real=${forReal}`, withinLimit(part));
    const answer = await send();
    if (!answer.refusals.length || declined) return answer;
    // It may only have lacked the passphrase.
    await request("GET", "passphrase").catch(() => (declined = true));
    return forReal ? answer : send();
  },
  erase: (id) => request("DELETE", `shelf/items/${encodeURIComponent(id)}`),
  mark: (ids, mark, on) => request("POST", "shelf/marks", { ids, mark, on }),
  markName: (name, on, until) => request("POST", "shelf/names", { name, on, until }),
  games: async (also) =>
    (await request("GET", also.length ? `tables?also=${also.join(",")}` : "tables")).tables,
  summaries: () => request("GET", "shelf/summaries"),
  async logbook(pages, onWork) {
    for (;;) {
      const answer = await request("GET", `shelf/logbook?pages=${pages}`);
      if (!answer.lacking) return answer;
      onWork?.(answer.lacking.length);
    }
  },
};
