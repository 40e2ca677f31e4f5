// From the validator's place to a child's: its name, its bench, and the control to look at.

/** @import { Problem } from "../protocol.js" */
/** @import { Spot, Work } from "./work.js" */
import { opening, tr } from "../shared/words.js";

const QUOTED_LETTERS = 30;

/** @param {Pick<Problem, "place">} mistake @param {Work} work @returns {{name: string, spot: Partial<Spot>}} */
export function whereIs({ place = [] }, work) {
  const [{ edition }, [key, ...rest]] = [work, place];
  const [first] = rest.filter((part) => typeof part === "number");
  const onBoard = (/** @type {number} */ space) => ({
    name: tr("Space {space}", { space }),
    spot: /** @type {const} */ ({ bench: "board", space }),
  });
  if (key === "track" && first !== undefined) return onBoard(first + 1);
  if (key === "spiral_start") return onBoard(edition.spiral_start);
  if (key === "robot_start") return { ...onBoard(edition.robot_start), name: tr("The robot") };
  if (key === "author") return { name: tr("Made by"), spot: { card: undefined } };
  if (key === "name") return { name: tr("Name"), spot: { card: undefined } };
  if (key === "track") return { name: tr("Board"), spot: { bench: "board" } };
  if (key !== undefined && key !== "cards")
    return { name: tr("Spinner and odds"), spot: { bench: "odds" } };
  const spot = /** @type {const} */ ({
    bench: "cards",
    card: first,
    part: rest[1] === "steps" ? 0 : 1,
  });
  if (first === undefined) return { name: tr("Cards"), spot };
  // Cards show no numbers, so one is known by its first words.
  const card = edition.cards[first];
  const text = card?.text.trim() || (card && work.wordingOf(card)?.text) || "…";
  const words = opening(text, QUOTED_LETTERS);
  return { name: tr('The card "{words}"', { words }), spot };
}

/** Marks the smallest thing on show that holds the mistake. @param {Element} screen @param {Work} work */
export function markMistake(screen, { mistake, spot }) {
  screen.querySelector(".wrong")?.classList.remove("wrong");
  const place = mistake?.place ?? [];
  if (place[0] === "track" && place[1] !== spot.space - 1) return undefined;
  const parts = [...screen.querySelectorAll("[data-place]")];
  for (let length = place.length; length > 0; length--) {
    const path = place.slice(0, length).join("/");
    const found = parts.find((part) => part.getAttribute("data-place") === path);
    found?.classList.add("wrong");
    if (found) return found;
  }
  return undefined;
}
