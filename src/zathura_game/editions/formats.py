"""What each format adds to the one before."""

from collections.abc import Iterator, Mapping

from zathura_game.rules.edition import Effect
from zathura_game.validation.mistakes import Mistake, keyword, value_at
from zathura_game.words.catalogue import tr

# The format that each key came with.
_KEYS = {"language": 2, "author": 3}
_CARD_KEYS = {"steps": 2, "options": 2, "who": 2, "picture": 2, "first": 3, "drawing": 3}
# Format 1's are the ones listed, so that an effect which is added later stays out of it.
_FORMAT_1 = "move jump spin_again lose_turn trade damage navigate zorgons robot robot_guard none"
_EFFECTS = [effect for effect in Effect if effect not in _FORMAT_1.split()]


def lowest_format(edition: Mapping[str, object]) -> int:
    """The edition has the keys of its file, and need not be valid."""
    return max((needed for needed, _ in _newer_parts(edition)), default=1)


def check_format_has_it_all(edition: Mapping[str, object], declared: int) -> None:
    """The cure is the format that mends every such mistake at once."""
    needed, place = max(_newer_parts(edition), key=lambda part: part[0], default=(1, ()))
    if needed > declared:
        problem = tr(
            "Format {declared} does not have this. Write format = {needed} at the top.",
            declared=declared,
            needed=needed,
        )
        raise Mistake(problem, *place)


def _newer_parts(edition: Mapping[str, object]) -> Iterator[tuple[int, tuple[str | int, ...]]]:
    yield from ((needed, (key,)) for key, needed in _KEYS.items() if key in edition)
    cards = edition.get("cards")
    for index, card in enumerate(cards if isinstance(cards, list) else []):
        if keyword(value_at(card, "effect")) in _EFFECTS:
            yield 2, ("cards", index, "effect")
        if type(value_at(card, "to")) is int:
            yield 2, ("cards", index, "to")
        for key, needed in _CARD_KEYS.items():
            if value_at(card, key) is not None:
                yield needed, ("cards", index, key)
