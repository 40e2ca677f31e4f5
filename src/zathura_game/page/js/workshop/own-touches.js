// A card's picture and voice: a drawing, a stock picture, a photo, a recording.

/** @import { DraftCard } from "../protocol.js" */
/** @import { Medium } from "../shelf/media.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Work } from "./work.js" */
import { html, smallPrint } from "../shared/dom.js";
import { notice } from "../shared/notice.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { freshId } from "../shelf/editions.js";
import { hasRecording, keepMedia, mediumOf, OWN } from "../shelf/media.js";
import { Recorder } from "../sound/recorder.js";
import { sign } from "./controls.js";
import { newCardId } from "./edits.js";

/** @param {DraftCard} card @param {Medium["kind"]} kind */
async function kept({ id }, kind) {
  return id.startsWith(OWN) ? mediumOf(kind, id) : undefined;
}

/**
 * The card takes a new id, so Undo brings back what it had.
 * @param {Work} work
 * @param {DraftCard} card
 * @param {Medium["kind"]} kind
 * @param {string} [data] with none, it is taken off
 */
async function attach(work, card, kind, data) {
  const other = await kept(card, kind === "photo" ? "voice" : "photo");
  const head = {
    card: OWN + freshId(),
    format: 1,
    changed: Date.now() / 1000,
    edition: work.draft.id,
  };
  const media = [...(other ? [other] : []), ...(data ? [{ kind, data }] : [])];
  await keepMedia(media.map((each) => ({ ...each, ...head })));
  work.change(() => (card.id = head.card));
}

/** One like it, with the same photo and voice. @param {Work} work @param {DraftCard} card */
export async function twinOf(work, card) {
  const id = card.id.startsWith(OWN) ? OWN + freshId() : newCardId(work.edition);
  const media = [await kept(card, "photo"), await kept(card, "voice")];
  const head = { card: id, changed: Date.now() / 1000, edition: work.draft.id };
  await keepMedia(media.flatMap((each) => (each ? { ...each, ...head } : [])));
  return { ...structuredClone(card), id, count: 1 };
}

/** @param {Work} work @param {Controls} controls @param {DraftCard} card */
export function pictureControls(work, controls, card) {
  const { pictures, limits } = work.stock;
  const dropPhoto = async () => (await kept(card, "photo")) && attach(work, card, "photo");
  const draw = async () => {
    const { openEasel } = await loaded(import("./easel.js"));
    await openEasel(card.drawing, limits, (drawing) =>
      work.type("drawing", () => (card.drawing = drawing)),
    );
    work.lookAt({});
    if (await kept(card, "photo"))
      notice(tr("The photo covers your drawing. Remove the photo to see it here."));
  };
  const pick = (/** @type {string | undefined} */ picture) =>
    work.change((edition) => {
      Object.assign(card, { picture, drawing: undefined });
      // A built-in card would go on showing its own.
      if (!picture && Object.hasOwn(pictures, card.id)) card.id = newCardId(edition);
    });
  const browse = async () =>
    (await loaded(import("./gallery.js"))).showGallery(pictures, card, pick);
  const photograph = async () =>
    (await loaded(import("./camera.js"))).openCamera((data) => attach(work, card, "photo", data));

  const remove = controls.button("no photo", tr("Remove the photo"), dropPhoto);
  const note = smallPrint(
    tr("The photo shows on this device. Other screens show the drawing or the picture."),
  );
  remove.hidden = note.hidden = true;
  kept(card, "photo").then((photo) => (remove.hidden = note.hidden = !photo), console.warn);
  const ways = [
    controls.button("draw", [sign("pen"), tr("Draw it")], draw, { class: "bright" }),
    controls.button("picture", tr("Pick a picture"), browse),
    controls.button("photo", tr("A photo"), photograph),
  ];
  return [html("div", { class: "row ways-to-picture" }, ...ways, remove), note];
}

/** It is the same one after a redrawing, so that it keeps the focus. @type {WeakMap<Element, Recorder>} */
const recorders = new WeakMap();

/** @param {Work} work @param {Controls} controls @param {DraftCard} card */
export function voiceControls(work, controls, card) {
  const element = controls.kept("recorder", () => {
    const recorder = new Recorder();
    recorders.set(recorder.element, recorder);
    return recorder.element;
  });
  recorders
    .get(element)
    ?.show(hasRecording(card.id) && card.id, (data) => attach(work, card, "voice", data));
  return [element, smallPrint(tr("Photos and voices stay on this device, and in its backup."))];
}
