// How to play, for the edition and the house rules at hand.

/** @import { Chapter, Guide, Paragraph } from "../protocol.js" */
import { onPress } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { art, html } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { TOPIC_PICTURES } from "./pictures.js";

/** @param {Paragraph} paragraph */
function drawParagraph({ text, source }) {
  const label = { rulebook: "", ruling: tr("our ruling"), house_rule: tr("your house rule") }[
    source
  ];
  return html("p", {}, text, ...(label ? [" ", html("em", { class: "ruling" }, label)] : []));
}

/** @param {Chapter} chapter */
function drawChapter({ topic, title, paragraphs }) {
  const words = [html("h3", {}, title), ...paragraphs.map(drawParagraph)];
  return html("section", { class: "rule" }, art(TOPIC_PICTURES[topic]), ...words);
}

/** @param {() => Guide | Promise<Guide>} guide */
export function offerHowToPlay(guide) {
  const open = async () =>
    showDialog(
      tr("How to play"),
      ...(await guide()).how_to_play.map(drawChapter),
      drawParagraph({
        text: tr("Where the rulebook does not say what happens, we decided, and marked it:"),
        source: "ruling",
      }),
      html(
        "p",
        {},
        tr(
          "On a keyboard, Enter does your next step. While others move, Enter or a tap skips ahead.",
        ),
      ),
    );
  onPress({ "how-to-play": open });
}
