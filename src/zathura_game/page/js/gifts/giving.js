// Give to a friend: a link where that is short enough for any chat, and otherwise one file.

/** @import { Work } from "../workshop/work.js" */
import { ask, host } from "../client.js";
import { showDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { explained, labelled } from "../shared/fields.js";
import { fileNameOf, saveFile } from "../shared/files.js";
import { attempt } from "../shared/notice.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { allMedia, OWN } from "../shelf/media.js";
import { giftLid } from "./lid.js";
import { LONGEST_LINK, MAX_MEGABYTES, MOST_MEDIA } from "./opening.js";

// Some chats cut a message that is longer.
const LONG = 2000;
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
  const field = html("input", { readonly: true, dir: "ltr" });
  const [lid, status, link] = [
    html("div", { class: "gift-place" }),
    html("p", { role: "status" }),
    labelled(tr("The link to send"), field),
  ];

  /** It is ready before the press, since a browser shares only straight after one. @type {{url?: string, file: File} | undefined} */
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
    gift = { file, url: enclosed.length || url.length > LONG ? undefined : url };
    [field.value, link.hidden, send.disabled] = [gift.url ?? "", !gift.url, false];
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
  const copy = async () => {
    field.select();
    const isCopied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    status.textContent = isCopied
      ? tr("Copied. Now paste it into your chat.")
      : tr("Copy the link from the box, and paste it into your chat.");
  };
  const share = async () => {
    if (!gift) return;
    const { url, file } = gift;
    try {
      await navigator.share(url ? { url } : { files: [file] });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) (url ? copy : save)();
    }
  };
  const send = button(tr("Send"), share, { class: "go big" });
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
    link,
  );
  dialog.addEventListener("close", () => work.lookAt({}));
  send.focus({ preventScroll: true });
}
