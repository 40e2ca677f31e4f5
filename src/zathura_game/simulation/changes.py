"""What was typed differently in two editions, and how to tell them apart by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from zlib import crc32

from zathura_game.editions import edition_to_dict
from zathura_game.rules.edition import Edition
from zathura_game.validation.names import look_alike
from zathura_game.words.phrases import one_line

_LONGEST_NAME = 60
_ABSENT = "none"


@dataclass(frozen=True)
class Change:
    place: str
    ours: str
    theirs: str


def changes_between(ours: Edition, theirs: Edition) -> list[Change]:
    """Every value that differs, but for the name. A card that one lacks is a single change."""
    shared = {card.id for card in ours.cards} & {card.id for card in theirs.cards}
    mine, others = _values(ours, shared), _values(theirs, shared)
    return [
        Change(place, mine.get(place, _ABSENT), others.get(place, _ABSENT))
        for place in mine | others
        if mine.get(place) != others.get(place)
    ]


def labels_of(editions: Sequence[Edition], sources: Sequence[str]) -> list[str]:
    """Their names and, if those look alike, their files or else their options."""
    names = [one_line(edition.name) for edition in editions]
    names = [name[:_LONGEST_NAME] + "..." * (len(name) > _LONGEST_NAME) for name in names]
    if len(names) < 2 or not look_alike(*names):
        return names
    files = [PurePath(source).name for source in sources]
    hints = ["--edition", "--against"] if look_alike(*files) else files
    return [f"{name} ({hint})" for name, hint in zip(names, hints, strict=True)]


def _values(edition: Edition, shared_cards: set[str]) -> dict[str, str]:
    data = edition_to_dict(edition)
    track, tokens, cards = (data.pop(key) for key in ("track", "tokens", "cards"))
    data["spinner"] = " ".join(map(str, data["spinner"]))
    values = {key: value for key, value in data.items() if key != "name"}
    values |= {f"tokens, {token}": count for token, count in tokens.items()}
    values |= {f"space {number}": space for number, space in enumerate(track, 1)}
    for card in cards:
        card_id = card.pop("id")
        if "drawing" in card:  # its marks would fill a page
            card["drawing"] = f"number {crc32(card['drawing'].encode())}"
        if card_id in shared_cards:
            values |= {f"card {card_id}, {key}": value for key, value in card.items()}
        else:
            keys = (f"{key} {_typed(value)}" for key, value in card.items() if key != "text")
            values[f"card {card_id}"] = ", ".join(keys)
    return {place: _typed(value) for place, value in values.items()}


def _typed(value: object) -> str:
    """Steps and options, much as a file has them."""
    if isinstance(value, list):
        return f"[{'; '.join(map(_typed, value))}]"
    if isinstance(value, dict):
        return ", ".join(f"{key} {_typed(each)}" for key, each in value.items())
    return str(value)
