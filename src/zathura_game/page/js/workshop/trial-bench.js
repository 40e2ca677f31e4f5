// The Try it bench: what bots found, beside the edition that the draft began from.

/** @import { CardFinding, Finding, TrialReport } from "../protocol.js" */
/** @import { Work } from "./work.js" */
import { ask } from "../client.js";
import { art, html, named } from "../shared/dom.js";
import { sentenceFor } from "../shared/notice.js";
import { tr, trn } from "../shared/words.js";
import { cardFace } from "./face.js";

/** @type {Record<string, [string, string]>} */
const EMBLEMS = { length: ["key", ""], zorgons: ["zorgon", ""], seats: ["ship-red", "paint-red"] };

/** The last trial of each draft. @type {WeakMap<Work, {text: string, sheet: HTMLElement}>} */
const trials = new WeakMap();

/** The rest of the Workshop can be used meanwhile. @param {Work} work */
export function trialBench(work) {
  const { text } = work;
  const last = trials.get(work);
  if (last?.text === text) return [last.sheet];
  const status = html("p", { class: "paper", role: "status" });
  const sheet = html("div", { class: "trial" }, status);
  trials.set(work, { text, sheet });
  // A live region is heard only if it changes after it is in the page.
  setTimeout(async () => {
    const playing = tr("The bots are playing your edition…");
    const words = new Text(playing);
    status.append(art("robot", "emblem busy"), words);
    try {
      const request = { draft: JSON.parse(text), origin: work.draft.origin };
      const report = await ask("try_draft", request, (ahead) => {
        words.data = ahead
          ? trn(
              "The bots are busy. There is {count} edition ahead of yours…",
              "The bots are busy. There are {count} editions ahead of yours…",
              ahead,
            )
          : playing;
      });
      status.replaceChildren(art("robot", "emblem"), report.basis);
      sheet.append(...drawReport(report));
    } catch (error) {
      if (trials.get(work)?.sheet === sheet) trials.delete(work);
      status.replaceChildren(sentenceFor(error));
    }
  });
  return [sheet];
}

/** @param {TrialReport} report */
function drawReport({ names, warnings, findings, cards }) {
  /** @param {(Node | string)[][]} answers the draft's, and its origin's */
  const sideBySide = (answers) =>
    html(
      "dl",
      {},
      ...answers.map((answer, side) => {
        const name = side ? named(names[side]) : tr("Yours");
        return html("div", {}, html("dt", {}, name), html("dd", {}, ...answer));
      }),
    );
  /** @param {Finding} finding */
  const drawFinding = ({ topic, title, answers, comparison }) =>
    html(
      "section",
      { class: "paper panel" },
      html("h2", {}, art(EMBLEMS[topic][0], `emblem ${EMBLEMS[topic][1]}`), title),
      sideBySide(answers.map((answer) => [answer])),
      html("p", {}, html("b", {}, comparison)),
    );
  const noCard = [tr("No card stood out in these games.")];
  return [
    ...warnings.map((warning) => html("p", { class: "paper problem" }, warning)),
    ...findings.map(drawFinding),
    html(
      "section",
      { class: "paper panel telling-cards" },
      html("h2", {}, art("card-back", "emblem"), tr("Which cards matter?")),
      sideBySide(cards.map((found) => (found.length ? found.map(drawCard) : noCard))),
    ),
  ];
}

/** @param {CardFinding} finding */
function drawCard({ card, text }) {
  return html("div", {}, cardFace(card).element, html("p", {}, text));
}
