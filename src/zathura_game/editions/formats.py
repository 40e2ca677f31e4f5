"""What format 2 adds to format 1."""

from collections.abc import Iterator, Mapping

from zathura_game.rules.edition import Effect
from zathura_game.validation.mistakes import Mistake, keyword, value_at
from zathura_game.words.catalogue import tr

_CARD_KEYS = ("steps", "options", "who", "picture")
# Format 1's are the ones listed, so that an effect which is added later stays out of it.
_FORMAT_1 = "move jump spin_again lose_turn trade damage navigate zorgons robot robot_guard none"
_EFFECTS = [effect for effect in Effect if effect not in _FORMAT_1.split()]


def places_needing_format_2(edition: Mapping[str, object]) -> Iterator[tuple[str | int, ...]]:
    """The edition has the keys of its file, and need not be valid."""
    if "language" in edition:
        yield ("language",)
    cards = edition.get("cards")
    for index, card in enumerate(cards if isinstance(cards, list) else []):
        if keyword(value_at(card, "effect")) in _EFFECTS:
            yield "cards", index, "effect"
        if type(value_at(card, "to")) is int:
            yield "cards", index, "to"
        for key in _CARD_KEYS:
            if value_at(card, key) is not None:
                yield "cards", index, key


def check_is_format_1(edition: Mapping[str, object]) -> None:
    if place := next(places_needing_format_2(edition), None):
        raise Mistake(tr("Format 1 does not have this. Write format = 2 at the top."), *place)
