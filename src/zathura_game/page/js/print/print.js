// Print: an edition's pages, shown in place of the screen until they are closed.

import { fetchKit } from "../cards/kit.js";
/** @import { Box, Edition } from "../protocol.js" */
/** @import { Paper } from "./sheets.js" */
import { drawingOf } from "../cards/press.js";
import { ask, offerings } from "../client.js";
import { loadArt } from "../house/layers.js";
import { button } from "../shared/buttons.js";
import { closeDialogs, whileOpen } from "../shared/dialogs.js";
import { html, named, styled } from "../shared/dom.js";
import { labelled, select } from "../shared/fields.js";
import { closeOnBack } from "../shared/places.js";
import { Problem } from "../shared/problem.js";
import { changeSettings, settings } from "../shared/settings.js";
import { opening, tr, trn } from "../shared/words.js";
import { addBoard } from "./board.js";
import { addCards } from "./cards.js";
import { odds, spinner } from "./luck.js";
import { house, standUps, tokens } from "./pieces.js";
import { addRules } from "./rules.js";
import { flow, MARGIN_MM, PAPERS, shrinkToFit } from "./sheets.js";

const LONGEST_NAME = 80;
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)\b/i;
const PX_A_MM = 96 / 25.4;
const LARGEST_PREVIEW = 0.72;

/** @param {string | Edition} edition a built-in one's key, or a whole one */
export async function openPrint(edition) {
  const address = location.href;
  const [box, { colors }] = await Promise.all([ask("box", { edition }), offerings(), loadLook()]);
  if (location.href !== address) return;

  const pile = html("div", { class: "sheets" });
  const count = html("b", { role: "status" });
  const usual = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "A4";
  const choice = select(
    PAPERS.map(({ size, name }) => [size, tr(name)]),
    settings.paper || usual,
  );
  const printIt = button(tr("Print"), () => print(), { class: "bright" });
  const close = button(tr("Close"), () => dialog.close());
  const advice = tr(
    "Choose the same paper in the print window. Print on one side, at 100% size, and on thick paper if you have some. You can also save it as a PDF.",
  );
  const dialog = html(
    "dialog",
    { id: "printout", "aria-label": tr("Print") },
    html(
      "div",
      { class: "paper print-bar" },
      html("div", { class: "row spread" }, html("h1", {}, tr("A game to print")), close),
      html("div", { class: "row" }, labelled(tr("Paper"), choice), printIt, count),
      html("p", {}, advice),
      html("p", { class: "problem notice", role: "alert" }),
    ),
    pile,
  );
  const layOut = () => {
    const paper = PAPERS[choice.selectedIndex];
    setPaper(dialog, paper);
    addPages(pile, box, colors, paper);
    count.textContent = trn("{count} page", "{count} pages", pile.children.length);
  };
  choice.addEventListener("change", () => {
    changeSettings({ paper: choice.value });
    layOut();
  });
  takeOver(dialog);
  layOut();
  printIt.focus();
}

/** A screen can do without pictures for a while, but paper cannot. */
async function loadLook() {
  await Promise.all([styled("print/print"), fetchKit(), loadArt()]);
  const font = document.fonts.load('1em "Lilita One"').catch(() => {});
  if (pageRule() && drawingOf("ground") && document.getElementById("house-art")) return font;
  throw new Problem(tr("Part of the game did not arrive. Reload the page, and try again."));
}

function pageRule() {
  const sheet = [...document.styleSheets].find(({ href }) => href?.endsWith("/print.css"));
  return [...(sheet?.cssRules ?? [])].find((rule) => rule instanceof CSSPageRule);
}

/** @param {HTMLElement} dialog @param {Paper} paper */
function setPaper(dialog, { size, width, height }) {
  dialog.style.setProperty("--width", `${width}mm`);
  dialog.style.setProperty("--height", `${height}mm`);
  dialog.style.setProperty("--margin", `${MARGIN_MM}mm`);
  // Older Safari leaves the size to its own dialog.
  pageRule()?.style.setProperty("size", size);
  pageRule()?.style.setProperty("margin", `${MARGIN_MM}mm`);
}

/** It is not modal, since a modal dialog prints as one page. @param {HTMLDialogElement} dialog */
function takeOver(dialog) {
  const [root, opener, scrolled] = [document.documentElement, document.activeElement, scrollY];
  const signal = whileOpen(dialog);
  const fitWindow = () => {
    const scale = (root.clientWidth - 24) / ((PAPERS[0].width + 2 * MARGIN_MM) * PX_A_MM);
    dialog.style.setProperty("--scale", String(Math.min(LARGEST_PREVIEW, scale)));
  };
  addEventListener("resize", fitWindow, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close(), { signal });
  closeOnBack(dialog);
  dialog.addEventListener("close", () => {
    dialog.remove();
    root.classList.remove("printing");
    if (!(opener instanceof HTMLElement && opener.isConnected)) return;
    opener.focus();
    scrollTo(0, scrolled);
  });
  closeDialogs();
  document.body.append(dialog);
  root.classList.add("printing");
  fitWindow();
  dialog.show();
  scrollTo(0, 0);
}

/**
 * @param {HTMLElement} pile
 * @param {Box} box
 * @param {Record<string, string>} colors
 * @param {Paper} paper
 */
function addPages(pile, box, colors, paper) {
  const { edition } = box;
  const name = opening(edition.name, LONGEST_NAME);
  pile.classList.remove("measured");
  pile.replaceChildren();
  addRules(pile, box, name);
  addBoard(pile, edition, paper);
  flow(pile, "pieces", [standUps(colors), house(edition.house_pieces), ...tokens(edition)]);
  flow(pile, "luck", [
    spinner(edition.spinner),
    odds(tr("The die"), "die-safe", box.die),
    odds(tr("The planet"), "zathura", box.planet),
  ]);
  addCards(pile, box.faces);
  const feet = [...pile.querySelectorAll(".sheet-foot")];
  for (const [index, foot] of feet.entries()) {
    const page = tr("Page {number} of {total}", { number: index + 1, total: feet.length });
    const advice = foot.previousElementSibling?.matches(".sheet-cards")
      ? [html("span", {}, tr("Cut along the dashed lines."))]
      : [];
    foot.append(html("span", {}, named(name), ...advice, html("span", {}, page)));
  }
  shrinkToFit([...pile.querySelectorAll(".sheet-foot > *, .legend > div > *")]);
  pile.classList.add("measured");
}
