// This device's copy of a live table: what is heard goes in, and what is to be posted comes out.

/** @import { Heard, News, Post, SavedGame } from "../protocol.js" */
import { announce, loadGame, recordsOf, saveItems } from "../app/store.js";
import { host } from "../client.js";
import { notice } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { python } from "../transports/worker.js";

export class Copy {
  /** As it was last read. @type {SavedGame | undefined} */
  game;
  /** @type {Post | undefined} */
  post;

  /** @param {string | undefined} id none, until the first post tells which game it is */
  constructor(id) {
    this.id = id;
  }

  /** @param {Omit<News, "holder">} news @param {string} newcomer the holder to be, if it has none */
  async takeIn(news, newcomer) {
    for (;;) {
      const kept = this.id ? await loadGame(this.id) : null;
      const holder = kept?.live?.holder ?? newcomer;
      const heard = await python.call("hear", kept, { ...news, holder });
      const { game, other_way } = heard;
      const isNews = game && JSON.stringify(game) !== JSON.stringify(kept);
      if (game && !kept && (await recordsOf([game.id])).length) {
        this.id = game.id; // it is here already, from a Turn link
      } else if (!isNews || (await saveItems(other_way ? [game, other_way] : [game]))) {
        if (isNews) announce((this.id = game.id));
        await this.#follow(heard);
        return { ...heard, isNews };
      }
    }
  }

  /** @returns whether what is to be posted has changed */
  async read() {
    const [game, before] = [this.id ? await loadGame(this.id) : undefined, this.post];
    if (!game?.live || game.revision === this.game?.revision) return false;
    [this.game, this.post] = [game, await python.call("post_of", game)];
    return this.post.table !== before?.table;
  }

  /** @param {Heard} heard */
  async #follow({ game, other_way, again, problem }) {
    if (problem) notice(problem);
    if (other_way) {
      notice(tr("The game went on without this device. What was played here is kept as well."));
    }
    if (again && game?.finished && !game.next_table) await host.playAgain(game.id);
  }
}
