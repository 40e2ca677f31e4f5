// The parts of an invitation: its QR code, and its link with ways to send it.

import { button } from "../shared/buttons.js";
import { html, svg } from "../shared/dom.js";
import { tr } from "../shared/words.js";

const QUIET_ZONE = 3;

/** @param {string[]} rows of 0 and 1 */
export function drawQr(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const d = rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
    )
    .join("");
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": tr("QR code") },
    svg("path", { d }),
  );
}

/** @param {string} label @param {string} href */
export function linkRow(label, href) {
  const url = html("span", { class: "url", dir: "ltr", translate: "no" }, href);
  const link = html("a", { href }, html("b", {}, label));
  const copy = button(tr("Copy"), () => {
    // Not navigator.clipboard, which plain HTTP lacks.
    getSelection()?.selectAllChildren(url);
    if (document.execCommand("copy")) copy.textContent = tr("Copied");
  });
  const share = () => navigator.share({ url: href }).catch(() => {});
  const send = "share" in navigator ? [button(tr("Send"), share, { class: "bright" })] : [];
  return html(
    "div",
    { class: "row spread" },
    html("p", { class: "who" }, link, url),
    ...send,
    copy,
  );
}
