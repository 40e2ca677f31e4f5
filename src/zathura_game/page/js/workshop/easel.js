// Drawing a card's picture, with a finger, a pen or a mouse.

import {
  DIGITS,
  drawMarks,
  HEIGHT,
  INKS,
  PENS,
  pathOf,
  STAMPS,
  spell,
  WIDTH,
} from "../cards/drawings.js";
import { fetchKit } from "../cards/kit.js";
import { proof } from "../cards/press.js";
import { looksOf, spelled } from "../crew/looks.js";
import { members } from "../crew/members.js";
import { loadArt } from "../house/layers.js";
/** @import { Point } from "../cards/drawings.js" */
/** @import { Limits } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { closed, showDialog } from "../shared/dialogs.js";
import { art, html, styled, svg } from "../shared/dom.js";
import { notice } from "../shared/notice.js";
import { shortcutOf } from "../shared/presses.js";
import { marked, tr } from "../shared/words.js";
import { sign } from "./controls.js";
import { patchAt, simplified } from "./outlines.js";

const INK_NAMES = [
  marked("Black"),
  marked("White"),
  marked("Red"),
  marked("Orange"),
  marked("Yellow"),
  marked("Green"),
  marked("Teal"),
  marked("Blue"),
  marked("Purple"),
  marked("Pink"),
  marked("Brown"),
  marked("Gray"),
];
const SHIP_INKS = /** @type {Record<string, string>} */ ({
  red: "2",
  yellow: "4",
  green: "5",
  blue: "7",
  purple: "8",
  pink: "9",
});
const SIZES = [marked("Small"), marked("Medium"), marked("Big")];
const PICTURE = "0 0 160 120";

/**
 * @param {string | undefined} drawing
 * @param {Limits} limits
 * @param {(drawing: string | undefined) => void} keep called after each mark
 */
export async function openEasel(drawing, limits, keep) {
  await Promise.all([styled("crew/crew"), styled("workshop/easel"), fetchKit(), loadArt()]);
  const easel = new Easel(drawing?.split(" ") ?? [], limits, keep);
  const done = button(art("sign-done", "sign"), () => dialog.close(), {
    class: "bright",
    "aria-label": tr("Done"),
  });
  easel.actions.append(done);
  const dialog = showDialog(tr("Draw it"), easel.element);
  dialog.addEventListener("keydown", (key) => shortcutOf(key) === "z" && easel.undo());
  await closed(dialog);
}

/**
 * Radio buttons that are pictures.
 * @param {string} title
 * @param {[value: string, label: string, picture: Element][]} choices
 */
function tray(title, choices, chosen = choices[0][0]) {
  const picks = choices.map(([value, label, picture]) => {
    const radio = html("input", {
      type: "radio",
      name: title,
      value,
      checked: value === chosen,
      "aria-label": label,
    });
    return html("label", { class: "pick", title: label }, radio, picture);
  });
  return html("div", { class: "tray", role: "radiogroup", "aria-label": title }, ...picks);
}

/** @param {Element} picks */
function chosenIn(picks) {
  return picks.querySelector(":checked")?.getAttribute("value") ?? "";
}

/** @param {number} r @param {string} fill */
function blot(r, fill) {
  return svg(
    "svg",
    { viewBox: "-20 -20 40 40", class: "art", "aria-hidden": "true" },
    svg("circle", { r, fill, "stroke-width": 2 }),
  );
}

/** A stamp's value has a ? for its size and its place. @returns {[string, string, Element][]} */
function stamps() {
  const faces = members().map(({ name, color, looks }) => [
    `P${SHIP_INKS[color]}?${spelled(looksOf({ face: `.${looks}` }))}`,
    name,
  ]);
  const all = [...faces, ...STAMPS.map((_, n) => [`S${DIGITS[n]}?`, ""])];
  return all.map(([value, name], n) => [
    value,
    name || tr("{kind}: {count}", { kind: tr("Stamp"), count: n + 1 }),
    proof(
      drawMarks([value.replace("?", `2${spell([[WIDTH / 2, HEIGHT / 2]])}`)], false),
      "34 14 92 92",
    ),
  ]);
}

class Easel {
  #marks;
  #limits;
  #keep;
  /** @type {string[][]} */
  #past = [];
  #sheet = html("div", {
    class: "sheet-to-draw-on",
    role: "img",
    "aria-label": tr("Your drawing"),
  });
  #wet = svg("path");
  #tools = tray(tr("Tool"), [
    ["L", tr("Pen"), sign("pen")],
    ["F", tr("Fill"), sign("fill")],
    ["S", tr("Stamp"), art("zorgon")],
  ]);
  #sizes = tray(
    tr("Size"),
    SIZES.map((name, n) => [String(n), tr(name), blot(PENS[n] * 1.4, INKS[0])]),
    "0",
  );
  #inks = tray(
    tr("Ink"),
    INKS.map((ink, n) => [DIGITS[n], tr(INK_NAMES[n]), blot(18, ink)]),
  );
  #stamps = tray(tr("Stamps"), stamps());
  actions = html(
    "div",
    { class: "tray" },
    button(sign("undo"), () => this.undo(), { "aria-label": tr("Undo"), title: tr("Undo") }),
    button(sign("bin"), () => this.#become([]), {
      "aria-label": tr("Rub it all out"),
      title: tr("Rub it all out"),
    }),
  );
  #kit = html(
    "div",
    { class: "trays" },
    this.#tools,
    this.actions,
    this.#inks,
    this.#stamps,
    this.#sizes,
  );
  element = html("div", { class: "easel" }, this.#sheet, this.#kit);
  /** The finger that is drawing, and where it has been. @type {{id: number, points: Point[]} | undefined} */
  #stroke;

  /** @param {string[]} marks @param {Limits} limits @param {(drawing: string | undefined) => void} keep */
  constructor(marks, limits, keep) {
    this.#marks = marks;
    this.#limits = limits;
    this.#keep = keep;
    const offer = () => {
      this.#inks.hidden = chosenIn(this.#tools) === "S";
      this.#stamps.hidden = !this.#inks.hidden;
      this.#sizes.hidden = chosenIn(this.#tools) === "F";
    };
    offer();
    this.#tools.addEventListener("change", offer);
    // Or a quick stroke counts as a fling, and the next tap only stops that.
    this.#sheet.addEventListener("touchstart", (touch) => touch.preventDefault());
    this.#sheet.addEventListener("pointerdown", (event) => this.#begin(event));
    this.#sheet.addEventListener("pointermove", (event) => this.#follow(event));
    this.#sheet.addEventListener("lostpointercapture", (event) => this.#lift(event));
    this.#show();
  }

  undo() {
    // Marks from before it was opened go one by one.
    this.#become(this.#past.pop() ?? this.#marks.slice(0, -1));
    this.#past.pop();
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { x, y, width, height } = this.#sheet.getBoundingClientRect();
    const within = (/** @type {number} */ share) => Math.max(0, Math.min(0.999, share));
    return [within((clientX - x) / width) * WIDTH, within((clientY - y) / height) * HEIGHT];
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (this.#stroke || event.button > 0) return;
    const [tool, ink, size] = [this.#tools, this.#inks, this.#sizes].map(chosenIn);
    const point = this.#pointOf(event);
    if (tool === "S") return this.#add(chosenIn(this.#stamps).replace("?", size + spell([point])));
    if (tool === "F") return this.#pour(ink, point);
    this.#sheet.setPointerCapture(event.pointerId);
    this.#stroke = { id: event.pointerId, points: [] };
    this.#wet.setAttribute("stroke", INKS[DIGITS.indexOf(ink)]);
    this.#wet.setAttribute("stroke-width", String(PENS[Number(size)]));
    this.#follow(event);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (event.pointerId !== this.#stroke?.id) return;
    this.#stroke.points.push(this.#pointOf(event));
    this.#wet.setAttribute("d", pathOf(this.#stroke.points));
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId }) {
    if (pointerId !== this.#stroke?.id) return;
    const { points } = this.#stroke;
    this.#stroke = undefined;
    this.#wet.removeAttribute("d");
    this.#add(`L${chosenIn(this.#inks)}${chosenIn(this.#sizes)}${spell(simplified(points))}`);
  }

  /** Paint takes the place of any that is on the same patch. @param {string} ink @param {Point} point */
  #pour(ink, point) {
    const patch = patchAt(this.#marks, point);
    const mark = patch === "ground" ? `G${ink}` : `F${ink}${patch.map(spell).join("-")}`;
    const isUnder = (/** @type {string} */ each) =>
      each[0] === mark[0] && each.slice(2) === mark.slice(2);
    if (patch.length)
      this.#add(
        mark,
        this.#marks.filter((each) => !isUnder(each)),
      );
  }

  /** @param {string} mark */
  #add(mark, to = this.#marks) {
    const [marks, { max_drawing, max_marks, max_shapes }] = [[...to, mark], this.#limits];
    const shapes = marks.filter((each) => "FSP".includes(each[0])).length;
    if (marks.join(" ").length > max_drawing || marks.length > max_marks || shapes > max_shapes) {
      notice(tr("The picture is full. Undo something to make room."));
    } else this.#become(marks);
  }

  /** @param {string[]} marks */
  #become(marks) {
    notice("");
    this.#past.push(this.#marks);
    this.#marks = marks;
    this.#keep(marks.join(" ") || undefined);
    this.#show();
  }

  /** The wet line has a layer of its own, so that the rest is not painted again as it grows. */
  #show() {
    this.#sheet.replaceChildren(proof(drawMarks(this.#marks), PICTURE), proof(this.#wet, PICTURE));
  }
}
