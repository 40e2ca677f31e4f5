// What a card does, for players who carry it out themselves: on paper, or from the console alone.

/** @import { Instruction } from "../protocol.js" */
import { html, named } from "../shared/dom.js";
import { effectBadge } from "./badges.js";

/** @param {Instruction} instruction */
export function drawInstruction({ does, option, steps = [] }) {
  if (option === undefined) return html("p", { class: "instruction" }, does);
  return html(
    "div",
    { class: "instruction option" },
    html("p", {}, html("b", {}, named(option)), " ", does && html("span", {}, does)),
    html("div", { class: "option-badges" }, ...steps.map(effectBadge)),
  );
}
