// This browser's shelf, which the server keeps.

/** @import { Shelf } from "../host-types.js" */
import { answerTo, request } from "./requests.js";

/** @type {Shelf} */
export const shelf = {
  settings: () => request("GET", "shelf/settings"),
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
  restore: (part, forReal) => request("POST", `shelf/backups?for_real=${forReal}`, part),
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
