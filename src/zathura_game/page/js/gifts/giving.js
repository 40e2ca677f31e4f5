// Give to a friend: a link where that is short enough for any chat, and otherwise one file.

import { ask, host } from "../client.js";
/** @import { Work } from "../workshop/work.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { explained, labelled } from "../shared/fields.js";
import { fileNameOf, saveFile } from "../shared/files.js";
import { LinkBox, LONG_LINK, share } from "../shared/links.js";
import { attempt } from "../shared/notice.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { allMedia, OWN } from "../shelf/media.js";
import { giftLid } from "./lid.js";
import { LONGEST_LINK, MAX_MEGABYTES, MOST_MEDIA } from "./opening.js";

const AT_HOME = /^(localhost$|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[)|\.local$/;

/** @param {Work} work */
export async function offerGift(work) {
  const ids = new Set(work.edition.cards.map(({ id }) => id).filter((id) => id.startsWith(OWN)));
  const media = ids.size ? (await allMedia()).filter(({ card }) => ids.has(card)) : [];
  const author = html("input", {
    dir: "auto",
    autocomplete: "off",
    maxlength: 20,
    value: work.edition.author ?? "",
  });
  const withMedia = explained(
    { type: "checkbox" },
    tr("With my photos and voices"),
    tr("Whoever gets the gift can keep them."),
  );
  withMedia.hidden = media.length === 0;
  const [lid, box] = [html("div", { class: "gift-place" }), new LinkBox()];
  const { field, status } = box;
  /** @type {{url?: string, file: File} | undefined} */
  let gift;
  let latest = 0;
  const wrap = async () => {
    const ours = ++latest;
    [gift, send.disabled, field.value] = [undefined, true, ""];
    const url =
      host.addressOf({ screen: "start" }) + (await ask("wrap_gift", { saved: work.draft }));
    if (ours !== latest) return;
    const enclosed = withMedia.querySelector("input")?.checked ? media : [];
    const how = tr(
      "A Zathura gift! In Zathura, press Grown-ups, then Open a gift, and choose this file.",
    );
    const lines = [
      how,
      url,
      ...enclosed.map(({ kind, ...rest }) => JSON.stringify({ kind, ...rest, edition: "" })),
    ];
    // Share sheets take few kinds of file, and this is one.
    const file = new File([lines.join("\n")], `${fileNameOf(work.edition.name)}.zathura.txt`, {
      type: "text/plain",
    });
    const isTooLong = enclosed.length > MOST_MEDIA || how.length + url.length > LONGEST_LINK - 2;
    if (isTooLong || file.size > MAX_MEGABYTES * 2 ** 20)
      throw new Problem(tr("This gift is too big to open."));
    gift = { file, url: enclosed.length || url.length > LONG_LINK ? undefined : url };
    [field.value, box.element.hidden, send.disabled] = [gift.url ?? "", !gift.url, false];
    lid.replaceChildren(giftLid(work.edition, enclosed));
    const isNear = gift.url && AT_HOME.test(location.hostname);
    status.textContent = isNear
      ? tr("Away from this network, your friend pastes the link under Grown-ups, Open a gift.")
      : "";
  };
  const save = () => {
    if (gift && saveFile(gift.file, gift.file.name))
      status.textContent = tr("Saved. Now send that file to your friend.");
  };
  const offer = () =>
    gift?.url
      ? share({ url: gift.url }, () => box.copy())
      : gift && share({ files: [gift.file] }, save);
  const send = button(tr("Send"), offer, { class: "go big" });
  await wrap();
  author.addEventListener("input", () => {
    work.sign(author.value);
    attempt(wrap);
  });
  withMedia.addEventListener("change", () => attempt(wrap));
  const ways = html("div", { class: "row gift-ways" }, send, button(tr("Save as a file"), save));
  const dialog = showDialog(
    tr("Give to a friend"),
    lid,
    labelled(tr("Made by"), author),
    withMedia,
    ways,
    status,
    box.element,
  );
  dialog.addEventListener("close", () => work.lookAt({}));
  send.focus({ preventScroll: true });
}
