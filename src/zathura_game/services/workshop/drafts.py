"""From a draft, as the page sends it, to an Edition. The usual validator is the only judge."""

from dataclasses import replace
from typing import Any

from zathura_game.editions import (
    MAX_MEGABYTES,
    edition_from_checked,
    edition_from_request,
    edition_to_dict,
    too_much_text,
)
from zathura_game.editions.built_in_cards import is_built_in
from zathura_game.editions.card_schema import CardSection
from zathura_game.editions.formats import places_needing_format_2
from zathura_game.editions.limits import MAX_CARDS, MAX_OPTIONS, MAX_SOURCE, MAX_STEPS
from zathura_game.editions.writing import write_edition
from zathura_game.presenter.messages import problem
from zathura_game.rules.edition import Card, Edition
from zathura_game.services.workshop.answers import Verdict, Wording
from zathura_game.validation.documents import validate
from zathura_game.validation.files import MEGABYTE
from zathura_game.validation.mistakes import Mistake, value_at
from zathura_game.words.catalogue import ENGLISH
from zathura_game.words.steps import describe_steps

# For steps that have a mistake in them, so that the validator points at that and not at a text.
_NO_WORDS = "…"


def verdict_on(draft: object) -> Verdict:
    wordings = _fill_blank_texts(draft)
    try:
        edition_from_request(draft)
    except Mistake as mistake:
        return {"mistake": problem(mistake), "wordings": wordings}
    return {"mistake": None, "wordings": wordings}


def finished(draft: object, *, for_new_file: bool = False) -> Edition:
    """In format 1, if that is enough.

    Naming English takes format 2. That is worth it for cards of one's own, which a screen in
    another language must not read in its own voice, but not in a new file.
    """
    _fill_blank_texts(draft)
    edition = edition_from_request(draft)
    data = edition_to_dict(edition)
    language = data.pop("language", None)
    for card, keys in zip(edition.cards, data["cards"], strict=True):
        if card.picture and _is_unchanged(card):
            del keys["picture"]
    can_do_without = for_new_file or all(map(_is_unchanged, edition.cards))
    if language and not (language == ENGLISH and can_do_without and _format_for(data) == 1):
        data["language"] = language
    return edition_from_checked(data | {"format": _format_for(data)})


def as_file(draft: object, source: object) -> str:
    """`source` is the file that the draft began as, if it did."""
    original = source if isinstance(source, str) and len(source) <= MAX_SOURCE else ""
    text = write_edition(finished(draft, for_new_file=not original), original)
    if len(text.encode()) > MAX_MEGABYTES * MEGABYTE:
        raise too_much_text()
    return text


def _is_unchanged(card: Card) -> bool:
    return card.picture in (None, card.id) and is_built_in(replace(card, picture=None))


def _format_for(data: dict[str, Any]) -> int:
    return 2 if any(places_needing_format_2(data)) else 1


def _fill_blank_texts(draft: object) -> list[Wording]:
    """It changes the draft, which has not been validated and may be anything."""
    wordings: list[Wording] = []
    for card in _tables(draft, "cards", MAX_CARDS):
        steps = _tables(card, "steps", MAX_STEPS)
        options = [
            _suggest(each) for step in steps for each in _tables(step, "options", MAX_OPTIONS)
        ]
        card_id = card.get("id")
        text = _suggest(card)
        if isinstance(card_id, str) and card_id.isprintable():
            wordings.append({"id": card_id, "text": text, "options": options})
    return wordings


def _suggest(owner: dict[str, Any]) -> str:
    """For a card or an option, which takes the suggestion if its own text is blank."""
    try:
        sample = {"id": "any", "text": _NO_WORDS, "steps": owner.get("steps")}
        steps = validate(CardSection, sample).to_card().steps if sample["steps"] else ()
        suggestion = describe_steps(steps)
    except Mistake:
        suggestion = _NO_WORDS
    text = owner.get("text")
    if isinstance(text, str) and not text.strip():
        owner["text"] = suggestion
    return suggestion


def _tables(owner: object, key: str, most: int) -> list[dict[str, Any]]:
    listed = value_at(owner, key)
    if not isinstance(listed, list) or len(listed) > most:
        return []
    return [each for each in listed if isinstance(each, dict)]
