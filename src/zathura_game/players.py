"""Who sits at a game: a name, a ship color and, perhaps, a bot."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator

from zathura_game.documents import Mistake, show

MAX_NAME_LENGTH = 20
# Accents, vowel signs and joiners are not counted, but cannot be piled up without end.
_MAX_CODE_POINTS = 5 * MAX_NAME_LENGTH
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

DEFAULT_NAME = "Captain"
BOT_NAMES = ("Gizmo", "Sprocket", "Widget", "Ratchet")


class ShipColor(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    PINK = "pink"


@dataclass(frozen=True)
class Player:
    name: str
    color: ShipColor
    bot: str | None = None


def is_control(letter: str) -> bool:
    """Would it steer a terminal, or turn the text around it back to front?"""
    return (
        unicodedata.category(letter) in ("Cc", "Cs")
        or unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS
    )


def clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    too_long = Mistake(f"{show(name)} is too long. Keep to {MAX_NAME_LENGTH} characters.")
    if len(name) > _MAX_CODE_POINTS:
        raise too_long
    if any(is_control(letter) for letter in name):
        raise Mistake(f"{show(name)} holds a control character. Type it again.")
    name = unicodedata.normalize("NFC", name)
    length = sum(unicodedata.category(letter) not in ("Mn", "Mc", "Me", "Cf") for letter in name)
    if length == 0:
        raise Mistake("a name is empty. Give every player one.")
    if length > MAX_NAME_LENGTH:
        raise too_long
    return name


Name = Annotated[str, AfterValidator(clean_name)]


def check_told_apart(players: Sequence[Player]) -> None:
    """A new game's story and board are no use unless the players differ."""
    for seat, player in enumerate(players):
        for earlier in players[:seat]:
            if earlier.name.casefold() == player.name.casefold():
                raise Mistake(f"Two players are called {player.name}. Give each their own name.")
            if earlier.color is player.color:
                raise Mistake(f"Two ships are {player.color}. Give each its own color.")
