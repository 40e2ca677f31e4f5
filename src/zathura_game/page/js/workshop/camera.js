// Taking or choosing a photo, and cropping it.

import { HEIGHT, imageIn, WIDTH } from "../cards/photos.js";
import { button } from "../shared/buttons.js";
import { switchOn } from "../shared/devices.js";
import { closed, showDialog, whileOpen } from "../shared/dialogs.js";
import { html, smallPrint, styled } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { checkSize, fileButton } from "../shared/files.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";

const MAX_MEGABYTES = 40;
const MAX_MEGAPIXELS = 110;
// Enough for the closest crop.
const LONGEST_SIDE = 2000;
const ARROWS = /** @type {Record<string, [number, number]>} */ ({
  ArrowLeft: [20, 0],
  ArrowRight: [-20, 0],
  ArrowUp: [0, 20],
  ArrowDown: [0, -20],
});

/** @param {CanvasImageSource} source @param {number} width @param {number} height */
function copyOf(source, width, height) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const copy = html("canvas", {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  copy.getContext("2d")?.drawImage(source, 0, 0, copy.width, copy.height);
  return copy;
}

/** The browser turns it upright. @param {File} file */
async function read(file) {
  checkSize(file, MAX_MEGABYTES);
  const image = await imageIn(file);
  if (!image?.naturalWidth) {
    throw new Problem(
      tr("This browser cannot read {file}. Try a JPEG or a PNG.", { file: file.name }),
    );
  }
  if (image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6) {
    throw new Problem(
      tr("{file} has over {limit} million dots. Choose a smaller photo.", {
        file: file.name,
        limit: MAX_MEGAPIXELS,
      }),
    );
  }
  return copyOf(image, image.naturalWidth, image.naturalHeight);
}

/** @param {(data: string) => Promise<unknown>} keep */
export async function openCamera(keep) {
  await styled("workshop/easel");
  const [sheet, below] = [
    html("div", { class: "sheet-to-draw-on", hidden: true }),
    html("div", { class: "row" }),
  ];
  let camera = new AbortController();

  const crop = (/** @type {HTMLCanvasElement} */ photo) => {
    camera.abort();
    const cropper = new Cropper(photo);
    const use = () => keep(cropper.jpeg()).then(() => dialog.close());
    const useIt = button(tr("Use this photo"), use, { class: "bright" });
    show(cropper.canvas, labelled(tr("Closer"), cropper.zoom), useIt);
    useIt.focus();
  };
  const watch = async () => {
    camera.abort();
    const { signal } = (camera = new AbortController());
    const video = html("video", { playsinline: true, autoplay: true, "aria-hidden": "true" });
    video.muted = true;
    video.srcObject = await switchOn({ video: { facingMode: "environment" } }, signal);
    if (signal.aborted) return;
    const snap = button(
      tr("Click!"),
      () => video.videoWidth && crop(copyOf(video, video.videoWidth, video.videoHeight)),
      { class: "go big" },
    );
    show(video, snap);
    ways[0].remove();
    snap.focus();
  };
  const ways = [
    button(tr("Take a photo"), watch),
    fileButton(tr("Choose a photo"), async (chosen) => crop(await read(chosen)), "image/*"),
  ];
  /** @param {Element} picture @param {...Element} controls */
  const show = (picture, ...controls) => {
    sheet.hidden = false;
    sheet.replaceChildren(picture);
    below.replaceChildren(...controls, ...ways);
  };
  below.append(...ways);
  const dialog = showDialog(
    tr("A photo"),
    html("div", { class: "easel" }, sheet, below),
    smallPrint(tr("Photos and voices stay on this device, and in its backup.")),
  );
  const leave = () => {
    if (!document.hidden || !sheet.querySelector("video")) return;
    camera.abort();
    sheet.hidden = true;
    below.replaceChildren(...ways);
  };
  document.addEventListener("visibilitychange", leave, { signal: whileOpen(dialog) });
  await closed(dialog);
  camera.abort();
}

class Cropper {
  canvas = html("canvas", {
    width: WIDTH,
    height: HEIGHT,
    tabindex: 0,
    role: "img",
    "aria-label": tr("Drag the photo, or use the arrow keys."),
  });
  zoom = html("input", { type: "range", min: 1, max: 4, step: 0.05, value: 1 });
  #photo;
  /** The point of the photo that is in the middle. */
  #middle;

  /** @param {HTMLCanvasElement} photo */
  constructor(photo) {
    const { canvas } = this;
    this.#photo = photo;
    this.#middle = [photo.width / 2, photo.height / 2];
    let last = [0, 0];
    canvas.addEventListener("touchstart", (touch) => touch.preventDefault());
    canvas.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      canvas.setPointerCapture(pointerId);
      last = [clientX, clientY];
    });
    canvas.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!canvas.hasPointerCapture(pointerId)) return;
      const scale = WIDTH / canvas.clientWidth;
      this.#drag((clientX - last[0]) * scale, (clientY - last[1]) * scale);
      last = [clientX, clientY];
    });
    canvas.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      this.#drag(...ARROWS[event.key]);
    });
    this.zoom.addEventListener("input", () => this.#drag(0, 0));
    this.#drag(0, 0);
  }

  /** @param {number} dx @param {number} dy */
  #drag(dx, dy) {
    const { width, height } = this.#photo;
    const scale = Math.max(WIDTH / width, HEIGHT / height) * this.zoom.valueAsNumber;
    const [across, down] = [WIDTH / scale, HEIGHT / scale];
    const x = Math.max(across / 2, Math.min(width - across / 2, this.#middle[0] - dx / scale));
    const y = Math.max(down / 2, Math.min(height - down / 2, this.#middle[1] - dy / scale));
    this.#middle = [x, y];
    const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    pen.fillStyle = "#fdf6e0";
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(this.#photo, x - across / 2, y - down / 2, across, down, 0, 0, WIDTH, HEIGHT);
  }

  jpeg() {
    return this.canvas.toDataURL("image/jpeg", 0.8).split(",")[1];
  }
}
