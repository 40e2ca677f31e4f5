// The list Language, in which each is named in itself.

import { html } from "./dom.js";
import { labelled } from "./fields.js";
import { attempt } from "./notice.js";
import { Problem } from "./problem.js";
import { changeSettings } from "./settings.js";
import { knownLanguages, language, tr, useLanguage } from "./words.js";

/** @param {string} tag */
export function nameOfLanguage(tag, inLanguage = tag) {
  return new Intl.DisplayNames([inLanguage], { type: "language" }).of(tag) ?? tag;
}

/** @param {string} tag */
function optionFor(tag) {
  const name = nameOfLanguage(tag).replace(/^./, (letter) => letter.toLocaleUpperCase(tag));
  return html("option", { value: tag, lang: tag, selected: tag === language }, name);
}

export function languageField() {
  const list = html("select", { class: "language", translate: "no" }, optionFor(language));
  knownLanguages().then((tags) => list.replaceChildren(...tags.map(optionFor)), console.warn);
  list.addEventListener("change", () =>
    attempt(async () => {
      await useLanguage(list.value).catch(() => {
        list.value = language;
        throw new Problem(tr("That language could not be fetched. Check your connection."));
      });
      changeSettings({ language });
      dispatchEvent(new Event("language"));
    }),
  );
  return labelled(tr("Language"), list);
}
