"""From a draft, as the page sends it, to an Edition. The usual validator is the only judge."""

from dataclasses import replace
from typing import cast

from zathura_game.editions import (
    MAX_MEGABYTES,
    edition_from_checked,
    edition_from_request,
    edition_to_dict,
    too_much_text,
)
from zathura_game.editions.built_in_cards import is_built_in
from zathura_game.editions.dictionaries import NEWEST_FORMAT
from zathura_game.editions.formats import lowest_format
from zathura_game.editions.limits import MAX_SOURCE
from zathura_game.editions.writing import write_edition
from zathura_game.rules.edition import Card, Edition
from zathura_game.services.workshop.answers import Verdict
from zathura_game.services.workshop.notes import note_on
from zathura_game.services.workshop.wording import fill_blank_texts, follow_steps
from zathura_game.validation.files import MEGABYTE
from zathura_game.validation.mistakes import Mistake, value_at
from zathura_game.words.catalogue import ENGLISH

_NEWEST = {"format": NEWEST_FORMAT}


def verdict_on(request: object) -> Verdict:
    draft = value_at(request, "draft")
    reworded, wordings = follow_steps(draft, request), fill_blank_texts(draft)
    try:
        _checked(draft)
    except Mistake as mistake:
        return {"mistake": note_on(mistake), "wordings": wordings, "reworded": reworded}
    return {"mistake": None, "wordings": wordings, "reworded": reworded}


def finished(draft: object, *, for_new_file: bool = False) -> Edition:
    """In the lowest format that is enough.

    Naming English takes format 2. That is worth it for cards of one's own, which a screen in
    another language must not read in its own voice, but not in a new file.
    """
    fill_blank_texts(draft)
    edition = _checked(draft)
    is_all_first = all(card.first for card in edition.cards)
    data = edition_to_dict(edition)
    language = data.pop("language", None)
    for card, keys in zip(edition.cards, data["cards"], strict=True):
        if card.picture and _is_unchanged(card):
            del keys["picture"]
        if is_all_first:  # which plays just as if none were
            del keys["first"]
    can_do_without = for_new_file or all(map(_is_unchanged, edition.cards))
    if language and not (language == ENGLISH and can_do_without and lowest_format(data) == 1):
        data["language"] = language
    return edition_from_checked(data | {"format": lowest_format(data)})


def as_file(draft: object, source: object) -> str:
    """`source` is the file that the draft began as, if it did."""
    original = source if isinstance(source, str) and len(source) <= MAX_SOURCE else ""
    text = write_edition(finished(draft, for_new_file=not original), original)
    if len(text.encode()) > MAX_MEGABYTES * MEGABYTE:
        raise too_much_text()
    return text


def _is_unchanged(card: Card) -> bool:
    return card.picture in (None, card.id) and is_built_in(replace(card, picture=None))


def _checked(draft: object) -> Edition:
    """A draft may use all that there is, whatever format it was begun in."""
    is_table = isinstance(draft, dict)
    return edition_from_request(cast(dict[str, object], draft) | _NEWEST if is_table else draft)
