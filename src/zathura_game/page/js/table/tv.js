// A TV is the stage for a room, and sets the pace for the phones there, which are its consoles.

import { lobbies } from "../client.js";
import { bookmarkOf } from "../shared/bookmarks.js";
import { onPress } from "../shared/buttons.js";
import { askWhich, LIKELIEST } from "../shared/dialogs.js";
import { art, part, styled } from "../shared/dom.js";
import { recallList, remember } from "../shared/memory.js";
import { settle } from "../shared/presses.js";
import { role } from "../shared/role.js";
/** @import { SeatingMessage } from "../protocol.js" */
import { tr } from "../shared/words.js";

/** On the end of a link that was scanned from a TV. */
export const BESIDE_TV = "#tv";

const MOST_REMEMBERED = 10;
// How long a console waits for a TV that has gone, for one that is on its way, and for a silent one.
const PATIENCE_MS = { gone: 4000, coming: 12_000, silent: 25_000 };
// In mid-story a TV reports only this often, since a relay takes few posts.
const REPORT_MS = 8000;

/** @returns {[id: string, isBeside: boolean, isExpected: boolean][]} */
const answers = () => recallList("beside-tv", Array.isArray);
const tvTables = () => recallList("tv", Boolean);

/** @param {string} id @param {boolean} isBeside @param {boolean} isExpected whether the TV was there last */
export function setBesideTv(id, isBeside, isExpected = isBeside) {
  const others = answers().filter(([each]) => each !== id);
  remember("beside-tv", [[id, isBeside, isExpected], ...others].slice(0, MOST_REMEMBERED));
}

function askAboutTv() {
  /** @type {Parameters<typeof askWhich<boolean>>[2]} */
  const ways = [
    [true, [art("tv"), tr("Yes, I can see it")], LIKELIEST],
    [false, [art("earth"), tr("No, I am far away")]],
  ];
  const answer = askWhich(tr("Can you see the TV?"), "", ways, "by-tv");
  document.querySelectorAll(".by-tv button").forEach(settle);
  return answer;
}

export class Television {
  #id;
  #send;
  #onChange;
  #signal;
  /** @type {SeatingMessage | undefined} */
  #seating;
  /** Whether this phone is in the room, if it has said. @type {boolean | undefined} */
  #isBeside;
  #isExpected = false;
  #isAsking = false;
  #isStalled = false;
  #timers = { absence: 0, silence: 0 };
  #reported = { shown: -1, at: 0 };
  /** How many moves the TV has shown. */
  shown;

  /**
   * @param {string} id
   * @param {(shown: number | null) => void} send
   * @param {() => void} onChange in this screen's role, or in how far a console may go
   * @param {AbortSignal} signal
   */
  constructor(id, send, onChange, signal) {
    this.#id = id;
    this.#send = send;
    this.#onChange = onChange;
    this.#signal = signal;
    if (location.hash === BESIDE_TV) {
      setBesideTv(id, true);
      history.replaceState(history.state, "", location.pathname);
    }
    const answer = answers().find(([each]) => each === id);
    [this.#isBeside, this.#isExpected] = [answer?.[1], answer?.[2] === true];
    this.shown = bookmarkOf(id) ?? -1;
    Object.assign(role, { tv: tvTables().includes(id), console: false });
    if (role.tv || this.#isBeside) styled("table/tv");
    signal.addEventListener("abort", () => Object.assign(role, { tv: false, console: false }));
    onPress({
      "be-tv": () => this.#switchTv(),
      "be-tv-now": () => this.#switchTv(),
      "be-console": () => this.#answer(true),
      "whole-game": () => this.#answer(false),
    });
  }

  /** @param {SeatingMessage} seating */
  follow(seating) {
    const before = this.#seating;
    const { tv, yours, next_table } = (this.#seating = seating);
    if (role.tv && !before) this.#send(this.#reported.shown);
    if (tv !== before?.tv) this.#followTv(tv, before ? PATIENCE_MS.gone : PATIENCE_MS.coming);
    if (next_table && role.tv) remember("tv", [this.#id, next_table], "sessionStorage");
    if (next_table && this.#isBeside !== undefined && next_table !== before?.next_table) {
      setBesideTv(next_table, this.#isBeside, this.#isExpected);
    }
    if (tv !== null && yours.length && this.#isBeside === undefined && !this.#isAsking) {
      this.#isAsking = true;
      askAboutTv().then((isBeside) => this.#signal.aborted || this.#answer(isBeside === true));
    }
    this.#update(tv !== before?.tv);
  }

  /** Whether this screen may show that many moves. @param {number} number */
  allows(number) {
    if (!role.console || number <= this.shown) return true;
    this.#timers.silence ||= setTimeout(() => {
      this.#isStalled = true;
      this.#update();
    }, PATIENCE_MS.silent);
    return false;
  }

  /** @param {number} shown @param {boolean} isAtRest */
  report(shown, isAtRest) {
    const [last, at] = [this.#reported, performance.now()];
    if (shown === last.shown || !(isAtRest || at > last.at + REPORT_MS)) return;
    this.#reported = { shown, at };
    if (role.tv) this.#send(shown);
  }

  /** @param {number | null} tv @param {number} patience */
  #followTv(tv, patience) {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#timers = { absence: 0, silence: 0 };
    const expect = (/** @type {boolean} */ isExpected) => {
      if (this.#isBeside && isExpected !== this.#isExpected)
        setBesideTv(this.#id, true, isExpected);
      this.#isExpected = isExpected;
    };
    if (tv !== null) {
      [this.shown, this.#isStalled] = [tv, false];
      styled("table/tv");
      return expect(true);
    }
    this.#timers.absence = setTimeout(() => {
      expect(false);
      this.#update();
    }, patience);
  }

  /** @param {boolean} isBeside */
  #answer(isBeside) {
    [this.#isBeside, this.#isStalled] = [isBeside, false];
    setBesideTv(this.#id, isBeside, this.#isExpected);
    this.#update();
  }

  /** A TV takes no seat. */
  async #switchTv() {
    await styled("table/tv");
    let { version, yours } = /** @type {SeatingMessage} */ (this.#seating);
    for (const seat of role.tv ? [] : [...yours].reverse()) {
      version = await lobbies.command(this.#id, "remove", { seat, version });
    }
    role.tv = !role.tv;
    remember("tv", role.tv ? [this.#id] : [], "sessionStorage");
    this.#send(role.tv ? this.#reported.shown : null);
    this.#update(true);
    dispatchEvent(new Event("role"));
    scrollTo(0, 0);
  }

  #update(hasChanged = false) {
    if (this.#signal.aborted || !this.#seating) return;
    const { started, yours, tv } = this.#seating;
    const [was, isSeated] = [role.console, started && yours.length > 0];
    role.console = isSeated && this.#isBeside === true && this.#isExpected && !this.#isStalled;
    document.body.classList.toggle("tv", role.tv);
    document.body.classList.toggle("handheld", role.console);
    for (const name of ["be-tv", "be-tv-now"])
      part(name).setAttribute("aria-pressed", `${role.tv}`);
    part("be-tv-now").hidden = !started || isSeated;
    part("be-console").hidden = !isSeated || tv === null || role.console;
    part("whole-game").hidden = !role.console;
    if (was !== role.console) dispatchEvent(new Event("role"));
    if (was !== role.console || (hasChanged && (role.console || role.tv))) this.#onChange();
  }
}
