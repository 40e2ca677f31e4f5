"""Which cards are built in, whatever edition they turn up in."""

from dataclasses import replace
from functools import cache, lru_cache

from zathura_game.editions import BOXES, MISSIONS, load_edition
from zathura_game.rules.edition import Card


@cache
def built_in_cards() -> dict[str, Card]:
    """One of each, by id. An id means the same card in every built-in edition.

    Gifts name a card by its place here, so new ones go at the end.
    """
    cards = (card for key in (*BOXES, *MISSIONS) for card in load_edition(key).cards)
    return {card.id: replace(card, count=1) for card in cards}


@lru_cache(maxsize=128)  # it is asked of every card that is drawn
def is_built_in(card: Card) -> bool:
    """Its id, text, effect and arguments are all a built-in card's. The rest is free."""
    return replace(card, count=1, first=False, drawing=None) == built_in_cards().get(card.id)


def picture_of(card: Card) -> str | None:
    """The id of its picture. Any other card is given its effect's by the page."""
    return card.picture or (card.id if is_built_in(card) else None)
