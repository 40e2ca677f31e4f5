// The draft that is open: changing it, undoing that, keeping it, and having it checked.

/** @import { DraftCard, Problem, SavedEdition, Token, Verdict, Wording } from "../protocol.js" */
/** @import { Design, Supplies } from "../protocol.js" */
import { ask } from "../client.js";
import { remember } from "../shared/memory.js";
import { notice, sentenceFor } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { freshId } from "../shelf/editions.js";
import { answers, keepItem, UNSENT } from "../shelf/unsent.js";
import { bringForward, restepped } from "./edits.js";

/** @typedef {Omit<SavedEdition, "edition" | "origin"> & {edition: Design, origin: Design | null}} Draft */

/**
 * What is being looked at.
 * @typedef {object} Spot
 * @property {"board" | "cards" | "odds" | "trial"} bench
 * @property {number} space
 * @property {number} [card] the index of the one that is open
 * @property {number} [part] of the open card, on a phone
 * @property {number} [tapped] the space that was tapped last
 * @property {number} page of the deck
 * @property {string} search
 */
/** @typedef {{text: string, spot: Spot, before: DraftCard[]}} Moment */

const QUIET_MS = 300;
const MOST_UNDONE = 100;

/** The last that was open, so that Undo outlasts a game or a change of language. @type {Work | undefined} */
let last;

/** It fires `redraw` when the bench must be drawn again, and `retouch` when only words change. */
export class Work extends EventTarget {
  /** @type {Draft} */
  draft;
  /** @type {Spot} */
  spot = { bench: "board", space: 1, page: 0, search: "" };
  /** @type {Problem | null} */
  mistake = null;
  /** Why the last check got no answer. */
  trouble = "";
  /** What the last change took along with it. @type {string[]} */
  news = [];
  /** The kinds of token whose numbers were entered, the latest last. @type {Token[]} */
  entered = [];
  /** The cards whose words have yet to follow their steps, as they were. @type {DraftCard[]} */
  #before = [];
  /** @type {Moment[]} */
  past = [];
  /** @type {Moment[]} */
  future = [];
  /** @type {Map<string, Wording>} */
  #wordings = new Map();
  /** @type {{text: string, verdict: Promise<Verdict>} | undefined} */
  #latest;
  #typingIn = "";
  #timer = 0;
  /** Its changes are counted under this, so that the shelf can tell them from another tab's. */
  #visit = freshId();
  #isStored = true;

  /**
   * @param {Draft} draft
   * @param {Supplies} stock
   * @param {boolean} isNew if it is not on the shelf yet
   */
  constructor(draft, stock, isNew) {
    super();
    this.draft = draft;
    this.stock = stock;
    this.isNew = isNew;
    if (last && last.draft.id === draft.id && last.text === this.text) {
      [this.past, this.future, this.spot] = [last.past, last.future, last.spot];
    }
    last = this;
    this.#checkSoon();
  }

  get edition() {
    return this.draft.edition;
  }

  /** The same whenever the edition is the same. */
  get text() {
    return JSON.stringify(this.edition);
  }

  /** @param {string} name */
  sign(name) {
    this.type("author", () => (this.edition.author = name.trim() ? name : undefined));
  }

  /** @param {DraftCard} card */
  wordingOf(card) {
    return this.#wordings.get(card.id);
  }

  /** @param {Partial<Spot>} spot */
  lookAt(spot) {
    if (spot.bench && spot.bench !== this.spot.bench) this.news = [];
    this.spot = { ...this.spot, ...spot };
    this.spot.space = Math.max(1, Math.min(this.spot.space, this.edition.track.length));
    this.#typingIn = "";
    this.dispatchEvent(new Event("redraw"));
  }

  /**
   * @param {(edition: Design) => unknown} edit
   * @param {Partial<Spot>} spot where to look afterwards
   */
  change(edit, spot = {}) {
    this.#edit(edit, true);
    this.lookAt(spot);
  }

  /** During a change. @param {string[]} sentences */
  say(sentences) {
    this.news.push(...sentences);
  }

  /** The first card whose words are not right. */
  get doubt() {
    const notes = this.edition.cards.map((card) => this.wordingOf(card)?.note ?? "");
    const card = notes.findIndex(Boolean);
    return card < 0 ? undefined : { card, note: notes[card] };
  }

  /** All that is typed in one field is undone together. @param {string} field @param {() => unknown} edit */
  type(field, edit) {
    this.#edit(edit, field !== this.#typingIn);
    this.#typingIn = field;
    this.dispatchEvent(new Event("retouch"));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  keep() {
    const { edits } = this.draft;
    edits[this.#visit] = (edits[this.#visit] ?? 0) + 1;
    Object.assign(this.draft, { changed: Date.now() / 1000, hidden: [] });
    this.isNew = false;
    this.#isStored = keepItem(this.draft, this.#visit);
    remember("open-draft", this.draft.id, "sessionStorage");
  }

  /** Follow the shelf's answer to the last change, which may be to keep it under another id. */
  hearShelf() {
    const { addition } = answers.get(UNSENT + this.#visit) ?? {};
    if (addition && addition.id !== this.draft.id) {
      this.draft.id = addition.id;
      remember("open-draft", addition.id, "sessionStorage");
      notice(tr("This edition was changed in another tab too. Both are kept, in My editions."));
    }
    this.dispatchEvent(new Event("retouch"));
  }

  /** Why the last change is not on the shelf, if the host has not taken it. */
  get unkept() {
    const answer = answers.get(UNSENT + this.#visit);
    if (!answer || answer.addition) return "";
    const why = answer.error instanceof Error ? answer.error.message : "";
    return this.#isStored && why
      ? `${why} ${tr("Until then, your changes wait in this browser.")}`
      : tr("This browser cannot keep your edition. Use Save as a file, or it will be lost.");
  }

  /** Resolves to the mistake in the edition as it stands now, if there is one. */
  async check() {
    clearTimeout(this.#timer);
    const { text } = this;
    if (this.#latest?.text !== text) {
      this.#latest = {
        text,
        verdict: ask("check_draft", { draft: this.edition, before: this.#before }),
      };
    }
    const { mistake, wordings, reworded } = await this.#latest.verdict.catch((error) => {
      this.#latest = undefined;
      throw error;
    });
    if (text === this.text) {
      this.mistake = mistake;
      this.trouble = "";
      this.#wordings = new Map(wordings.map((wording) => [wording.id, wording]));
      this.#before = [];
      if (reworded.length) this.#reword(reworded);
      this.dispatchEvent(new Event("retouch"));
    }
    return mistake;
  }

  /**
   * As a part of the change that led to it, and in place, since an open dialog holds the card.
   * @param {DraftCard[]} cards
   */
  #reword(cards) {
    const byId = new Map(cards.map((card) => [card.id, card]));
    const owners = (/** @type {DraftCard} */ card) => [
      card,
      ...card.steps.flatMap((step) => step.options ?? []),
    ];
    for (const card of this.edition.cards) {
      const worded = owners(byId.get(card.id) ?? card);
      for (const [index, owner] of owners(card).entries()) owner.text = worded[index].text;
    }
    this.#latest = undefined;
    this.say([tr("The card's words now say what it does.")]);
    this.keep();
  }

  /** @param {(edition: Design) => unknown} edit @param {boolean} isNewStep */
  #edit(edit, isNewStep) {
    const [{ text, spot }, before] = [this, this.#before];
    this.news = [];
    edit(this.edition);
    if (text === this.text) return;
    bringForward(JSON.parse(text), this.edition, spot.card);
    this.#before = restepped(JSON.parse(text), this.edition, before);
    if (isNewStep) this.past = [...this.past.slice(1 - MOST_UNDONE), { text, spot, before }];
    this.future = [];
    this.keep();
    this.#checkSoon();
  }

  /** It goes to where the change was made, so that it is seen. @param {Moment[]} from @param {Moment[]} to */
  #travel(from, to) {
    const moment = from.pop();
    if (!moment) return;
    to.push({ text: this.text, spot: moment.spot, before: this.#before });
    [this.#before, this.news, this.#latest] = [moment.before, [], undefined];
    this.draft.edition = JSON.parse(moment.text);
    this.keep();
    this.#checkSoon();
    this.lookAt({ card: undefined, ...moment.spot });
  }

  /** One at a time, so that a slow host is never left with a queue of old ones. */
  #checkSoon() {
    clearTimeout(this.#timer);
    const timer = setTimeout(async () => {
      await this.#latest?.verdict.catch(() => {});
      if (timer !== this.#timer) return;
      await this.check().catch((error) => {
        this.trouble = sentenceFor(error);
        this.dispatchEvent(new Event("retouch"));
      });
    }, QUIET_MS);
    this.#timer = timer;
  }
}
