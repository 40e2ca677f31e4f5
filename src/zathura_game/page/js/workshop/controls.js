// A bench is drawn afresh after each change, but its controls are the same elements as before.
// So the focus stays put, and a quick second tap is not taken for a stray one.

import { allow } from "../shared/buttons.js";
import { fill, html, svg } from "../shared/dom.js";
/** @import { Attributes, Child } from "../shared/dom.js" */
import { attempting } from "../shared/notice.js";
import { tr } from "../shared/words.js";

const SIGNS = {
  less: "M-30 0H30",
  more: "M-30 0H30M0-30V30",
  undo: "M-12-34-36-10-12 14M-34-10H12A22 22 0 0 1 12 34H-4",
  redo: "M12-34 36-10 12 14M34-10H-12A22 22 0 0 0-12 34H4",
  up: "M-28-4 0-32 28-4M0-30V34",
  pen: "M-34 34-28 8 14-34 34-14-8 28ZM4-22 22-4",
  fill: "M-36 0-6-30 26 2-4 32ZM-34 2H24M38 22V34",
  bin: "M-34-22H34M-10-36H10M-24-20-18 36H18L24-20",
  remove: "M-26-26 26 26M26-26-26 26",
};

/** @param {keyof typeof SIGNS} name */
export function sign(name) {
  const frame = { viewBox: "-52 -52 104 104", class: `art sign ${name}`, "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: SIGNS[name], fill: "none", "stroke-width": 12 }));
}

export class Controls {
  /** @type {Map<string, Element>} */
  #before = new Map();
  /** @type {Map<string, Element>} */
  #now = new Map();
  /** @type {(() => unknown)[]} */
  #followers = [];
  /** For screen readers, which do not see a number change beside the button that they are on. */
  news = html("p", { class: "unseen", role: "status" });

  /** @param {HTMLElement} bench @param {() => Node[]} draw */
  redraw(bench, draw) {
    const focused = document.activeElement;
    const hadFocus = bench.contains(focused);
    [this.#before, this.#now, this.#followers] = [this.#now, new Map(), []];
    const parts = draw();
    // A part that is kept stays in the page: laying a long board out again takes a while.
    for (const old of [...bench.childNodes]) if (!parts.includes(old)) old.remove();
    for (const [n, part] of parts.entries()) {
      if (bench.childNodes[n] !== part) bench.insertBefore(part, bench.childNodes[n] ?? null);
    }
    if (!hadFocus) return;
    const stays = focused instanceof HTMLElement && focused.isConnected;
    (stays ? focused : bench).focus({ preventScroll: true });
  }

  /** @param {() => unknown} follower run now, and whenever words change with no redrawing */
  follow(follower) {
    this.#followers.push(follower);
    follower();
  }

  retouch() {
    for (const follower of this.#followers) follower();
  }

  /**
   * @template {Element} T
   * @param {string} key
   * @param {() => T} make
   */
  kept(key, make) {
    const element = /** @type {T | undefined} */ (this.#before.get(key)) ?? make();
    this.#now.set(key, element);
    return element;
  }

  /** @param {string} key */
  focus(key) {
    const element = this.#now.get(key);
    if (element instanceof HTMLElement) element.focus();
  }

  /**
   * @param {string} key
   * @param {Child | Child[]} label
   * @param {(() => unknown) | false} onPress false while it cannot be used. It keeps the focus even so.
   * @param {Attributes} attributes
   */
  button(key, label, onPress, attributes = {}) {
    const button = this.kept(key, () => html("button", { type: "button" }));
    for (const [name, value] of Object.entries(attributes))
      button.setAttribute(name, String(value));
    allow(button, onPress !== false);
    button.onclick = onPress ? attempting(onPress) : null;
    return fill(button, ...[label].flat());
  }

  /**
   * @param {string} key
   * @param {keyof typeof SIGNS} name
   * @param {string} label
   * @param {(() => unknown) | false} onPress
   */
  signButton(key, name, label, onPress) {
    const attributes = { class: "square", "aria-label": label, title: label };
    return this.button(key, sign(name), onPress, attributes);
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {[string, string][]} choices values and their labels
   * @param {string} chosen
   * @param {(value: string) => unknown} onPick
   */
  list(key, label, choices, chosen, onPick) {
    const list = this.kept(key, () => html("select"));
    list.setAttribute("aria-label", label);
    if (list.options.length !== choices.length || list.options[0].value !== choices[0][0]) {
      list.replaceChildren(...choices.map(([value, text]) => html("option", { value }, text)));
    }
    list.value = chosen;
    list.onchange = () => onPick(list.value);
    return list;
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {{value: number, low: number, high: number}} range it stretches to hold the value
   * @param {(value: number) => unknown} onPick
   */
  number(key, label, { value, low, high }, onPick) {
    const first = Math.min(low, value);
    /** @type {[string, string][]} */
    const choices = Array.from({ length: Math.max(high, value) - first + 1 }, (_, n) => [
      String(first + n),
      String(first + n),
    ]);
    return this.list(key, label, choices, String(value), (picked) => onPick(Number(picked)));
  }

  /**
   * A number with a minus and a plus. A tap on the number lists them all.
   * @param {string} key
   * @param {string} label
   * @param {{value: number, low: number, high: number}} range
   * @param {(value: number) => unknown} onPick
   */
  stepper(key, label, range, onPick) {
    const { value, low, high } = range;
    const to = (/** @type {number} */ next) => () => {
      onPick(next);
      this.news.textContent = String(next);
    };
    const [less, more] = [tr("{label}: one less", { label }), tr("{label}: one more", { label })];
    return html(
      "div",
      { class: "stepper", "data-place": key },
      html("span", { "aria-hidden": "true" }, label),
      this.signButton(`${key} less`, "less", less, value > low && to(value - 1)),
      this.number(key, label, range, onPick),
      this.signButton(`${key} more`, "more", more, value < high && to(value + 1)),
    );
  }
}

/** A titled part of a bench. @param {string} place as a mistake would name it @param {string} title @param {...Child} content */
export function panel(place, title, ...content) {
  return html(
    "section",
    { class: "paper panel", "data-place": place },
    html("h2", {}, title),
    ...content,
  );
}

/** @param {...Child} content */
export function row(...content) {
  return html("div", { class: "row" }, ...content);
}
