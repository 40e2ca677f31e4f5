"""What a player may be called."""

import unicodedata
from collections.abc import Iterable

from zathura_game.mistakes import Mistake, show

MAX_NAME_LENGTH = 20
# Accents, vowel signs and joiners are not counted, but cannot be piled up without end.
_MAX_CODE_POINTS = 5 * MAX_NAME_LENGTH
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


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


def check_new_name(name: str, others: Iterable[str]) -> None:
    """Only this name is judged: the others may date from a time of looser rules."""
    if name.casefold() in map(str.casefold, others):
        raise Mistake(f"Two players are called {name}. Give each their own name.")
