// The missions' stars, and what they have won. Nothing here is ever taken away.

/** @import { Logbook } from "../protocol.js" */
import { changeSettings, settings } from "../shared/settings.js";
import { marked } from "../shared/words.js";

/** @typedef {{stars: number, kind: "pet" | "ship" | "thing", number: number, name: string}} Prize */

/** @type {[stars: number, kind: Prize["kind"], name: string][]} */
const LADDER = [
  [1, "pet", marked("A puppy")],
  [3, "thing", marked("A disco ball")],
  [5, "ship", marked("A flying teapot")],
  [7, "pet", marked("A rabbit")],
  [9, "thing", marked("A drum")],
  [11, "pet", marked("A tortoise")],
  [13, "ship", marked("A space shark")],
  [15, "pet", marked("A penguin")],
  [17, "thing", marked("A globe")],
  [19, "pet", marked("A baby Zorgon")],
  [21, "ship", marked("The royal rocket")],
  [24, "thing", marked("A golden cup")],
];

/** @type {Prize[]} */
export const PRIZES = LADDER.map(([stars, kind, name], index) => {
  const number = LADDER.slice(0, index + 1).filter((each) => each[1] === kind).length;
  return { stars, kind, number, name };
});

/** @param {number} mission from 1 @param {number} star from 0, which is for getting home */
export function hasStar(mission, star) {
  return `star_${mission}_${star}` in settings;
}

export function starCount() {
  return Object.keys(settings).filter((name) => name.startsWith("star_")).length;
}

/** @param {Prize} prize */
export function isWon({ stars }) {
  return settings.allOpen || starCount() >= stars;
}

/** @param {{number: number, together: boolean}} mission a race opens once its mission is won */
export function isOpen({ number, together }) {
  return (
    settings.allOpen || (together ? number === 1 || hasStar(number - 1, 0) : hasStar(number, 0))
  );
}

/** Stars are kept apart from the games that won them, which may be deleted. @param {Logbook} logbook @returns the prizes that they bring */
export function takeStars({ stars }) {
  const had = PRIZES.filter(isWon);
  for (const [key, won] of Object.entries(stars)) {
    const mission = Number(key.split("-")[1]);
    for (const star of won.keys()) {
      if (won[star] && !hasStar(mission, star))
        changeSettings({ [`star_${mission}_${star}`]: true });
    }
  }
  return PRIZES.filter((prize) => isWon(prize) && !had.includes(prize));
}

/** Whether a piece of furniture is in the house yet. @param {string} id */
export function isFurnished(id) {
  const [, kind, number] = id.replace("model", "ship").split("-");
  const prize = PRIZES.find((each) => each.kind === kind && each.number === Number(number));
  return !prize || isWon(prize);
}
