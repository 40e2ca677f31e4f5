"""An edition as a player reads it: built-in cards in their language, and the rest as written."""

from dataclasses import replace
from functools import lru_cache

from zathura_game.editions.built_in_cards import built_in_cards, is_built_in
from zathura_game.editions.missions import is_together, mission_of
from zathura_game.rules.edition import Card, Edition
from zathura_game.words.catalogue import (
    ENGLISH,
    current_language,
    find_language,
    marked,
    speaking,
    tr,
)
from zathura_game.words.phrases import one_line

# Translators: the name of a built-in edition.
_NAMES = (marked("Standard"), marked("Quick"), marked("Expedition"))
_LONGEST_TITLE = 60


def name_of(edition: Edition) -> str:
    if mission := mission_of(edition):
        title = tr(mission.name)
        return title if is_together(edition) else tr("{mission}: the race", mission=title)
    return tr(edition.name) if edition.name in _NAMES else edition.name


def title_of_ones_own(edition: Edition) -> str | None:
    """With its author. An edition that goes by a built-in name needs no introducing."""
    name = one_line(edition.name)[:_LONGEST_TITLE]
    if edition.author:
        return tr("{title}, by {author}", title=name, author=edition.author)
    return None if edition.name in _NAMES or mission_of(edition) else name


def translated(edition: Edition) -> Edition:
    """It plays the same games, and each built-in card keeps its picture. It is never stored."""
    language = current_language()
    return edition if language == ENGLISH else _translated(edition, language)


@lru_cache(maxsize=32)  # so that the tables of one edition share it
def _translated(edition: Edition, language: str) -> Edition:
    with speaking(language):
        cards = tuple(
            translated_card(card) if is_built_in(card) else card for card in edition.cards
        )
    return edition.with_cards(cards)


def reads_as_built_in(card: Card, edition: Edition) -> bool:
    """A copy that was begun in the Workshop has the built-in cards in its own language."""
    if is_built_in(card):
        return True
    if (model := built_in_cards().get(card.id)) is None:
        return False
    with speaking(find_language(edition.language or ENGLISH) or ENGLISH):
        return card.text == tr(model.text)


def translated_card(card: Card) -> Card:
    steps = [
        replace(step, options=tuple(replace(each, text=tr(each.text)) for each in step.options))
        for step in card.steps
    ]
    return replace(card, text=tr(card.text), steps=tuple(steps), picture=card.id)
