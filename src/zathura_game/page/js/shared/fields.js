// Form fields that set-up and the lobby share.

/** @import { Options } from "../protocol.js" */
import { html } from "./dom.js";
import { tr } from "./words.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {[string, string][]} choices values and their labels
 * @param {string} chosen
 */
export function select(choices, chosen) {
  const options = choices.map(([value, label]) =>
    html("option", { value, selected: value === chosen }, label),
  );
  return html("select", {}, ...options);
}

/**
 * @param {Record<string, string | number | boolean>} input the attributes of a checkbox or a radio button
 * @param {string} title
 * @param {string} explanation
 */
export function explained(input, title, explanation) {
  const words = html("span", {}, html("b", {}, title), " ", html("small", {}, explanation));
  return html("label", { class: "explained" }, html("input", input), words);
}

/**
 * @param {string} legend
 * @param {...import("./dom.js").Child} fields
 */
export function fieldset(legend, ...fields) {
  return html("fieldset", {}, html("legend", {}, legend), ...fields);
}

/**
 * @param {Options} options
 * @param {string[]} chosen
 */
export function houseRuleFields(options, chosen) {
  const fields = options.house_rules.map(({ key, title, explanation }) => {
    const box = { type: "checkbox", name: "house_rules", value: key };
    return explained({ ...box, checked: chosen.includes(key) }, title, explanation);
  });
  const summary = html("summary", {}, tr("House rules"));
  return html("details", { open: chosen.length > 0 }, summary, ...fields);
}
