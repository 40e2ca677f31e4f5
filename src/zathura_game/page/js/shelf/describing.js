// What a list says of an item, so that two of one name can be told apart.

/** @import { SavedEdition, Source } from "../protocol.js" */
import { language, marked, tr } from "../shared/words.js";

/** @type {Record<Source, string>} */
const WAYS = {
  here: marked("It went two ways. This way was here first."),
  backup: marked("It went two ways. This way came from a backup."),
  link: marked("It went two ways. This way came from a turn link."),
  tab: marked("It went two ways. This way came from another tab."),
};

/** @param {number} seconds */
export function dateOf(seconds) {
  const ours = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  return new Date(seconds * 1000).toLocaleString(ours, { dateStyle: "medium", timeStyle: "short" });
}

/** Nothing, unless it went two ways. @param {{came_from: Source | null}} item */
export function wayOf({ came_from }) {
  return came_from && Object.hasOwn(WAYS, came_from) ? tr(WAYS[came_from]) : "";
}

/** @param {SavedEdition} saved */
export function aboutEdition(saved) {
  const when = dateOf(saved.changed);
  if (!saved.is_draft && saved.edits.gift) return tr("A gift, opened {when}.", { when });
  const made = saved.is_draft ? tr("Changed {when}.", { when }) : tr("Added {when}.", { when });
  return `${made} ${wayOf(saved)}`.trim();
}
