// Pictures of stars and prizes.

/** @import { Prize } from "./prizes.js" */
import { use } from "../house/layers.js";
import { art, html, svg } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/** @param {Pick<Prize, "kind" | "number">} prize */
export function prizeArt({ kind, number }) {
  if (kind === "ship") return art(`ship-${number}`, "paint-red");
  const name = `${kind}-${number}`;
  // Furniture is drawn where it stands in the house.
  const place = document.getElementById(`house-${name}`)?.getAttribute("transform");
  const [x, y] = place?.match(/\d+/g)?.map(Number) ?? [0, 0];
  const frame = { viewBox: `${x - 23} ${y - 41} 48 48`, class: "art small", "aria-hidden": "true" };
  return svg("svg", frame, use(name));
}

/** @param {boolean[]} won */
export function starRow(won) {
  const count = won.filter(Boolean).length;
  const label = tr("Stars: {count} of {all}", { count, all: won.length });
  const stars = won.map((isWon) => art("star", isWon ? "" : "unwon"));
  return html("span", { class: "star-row", role: "img", "aria-label": label }, ...stars);
}
