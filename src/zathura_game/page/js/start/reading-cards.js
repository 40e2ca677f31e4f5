// A grown-up records the built-in cards, one after another, for a child who cannot read.

import { cardPicture } from "../cards/pictures.js";
import { ask, briefings, offerings } from "../client.js";
/** @import { CardFace } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html, smallPrint, styled } from "../shared/dom.js";
import { labelled, select } from "../shared/fields.js";
import { attempt, attempting } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { eraseMedia, hasRecording, keepMedia, listMedia, mediumOf } from "../shelf/media.js";
import { Recorder } from "../sound/recorder.js";
import { hush } from "../sound/voice.js";

export async function showCardsToRead() {
  const [options, missions] = await Promise.all([
    offerings(),
    briefings(),
    listMedia(),
    styled("sound/recorder"),
  ]);
  const boxes = [...options.editions, ...missions.filter(({ together }) => together)];
  const choice = select(
    boxes.map(({ key, title }) => [key, title]),
    boxes[0].key,
  );
  const [recorder, card] = [new Recorder(), html("div", { class: "card-to-read paint-red" })];
  const undo = html("button", { type: "button" }, tr("Undo"));
  const count = html("p", { role: "status" });
  /** @type {CardFace[]} */
  let faces = [];
  let at = 0;
  const isDone = (/** @type {CardFace} */ face) => hasRecording(face.card.id, true);

  const turnTo = (/** @type {number} */ index) => {
    hush();
    undo.hidden = true;
    at = (index + faces.length) % faces.length;
    const face = faces[at];
    const mine = /** @type {const} */ ({ kind: "voice", card: face.card.id });
    card.replaceChildren(
      cardPicture(face.picture ?? undefined, [face.card]),
      html("p", {}, face.text),
    );
    recorder.show(isDone(face) && mine.card, async (data) => {
      const before = await mediumOf("voice", mine.card);
      const head = { format: 1, changed: Date.now() / 1000, edition: "" };
      await (data ? keepMedia([{ ...mine, ...head, data }]) : eraseMedia([mine]));
      turnTo(at);
      undo.hidden = !before;
      undo.onclick = attempting(() => keepMedia(before ? [before] : []).then(() => turnTo(at)));
    });
    count.textContent = tr("Card {number} of {all}. Recorded: {done}.", {
      number: at + 1,
      all: faces.length,
      done: faces.filter(isDone).length,
    });
  };
  const load = async () => {
    ({ faces } = await ask("box", { edition: choice.value }));
    turnTo(
      Math.max(
        0,
        faces.findIndex((face) => !isDone(face)),
      ),
    );
  };
  await load();
  choice.addEventListener("change", () => attempt(load));
  const back = button(tr("Previous"), () => turnTo(at - 1));
  const next = button(tr("Next"), () => turnTo(at + 1), { class: "bright" });
  showDialog(
    tr("Record the cards"),
    card,
    recorder.element,
    html("div", { class: "row spread" }, back, undo, next),
    count,
    labelled(tr("Edition"), choice),
    smallPrint(tr("Photos and voices stay on this device, and in its backup.")),
  ).addEventListener("close", hush);
}
