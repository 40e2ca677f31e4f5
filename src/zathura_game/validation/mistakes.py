"""A mistake in what someone typed: its place, its cause and its cure."""

import difflib
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from zathura_game.errors import ZathuraError
from zathura_game.words.catalogue import marked, tr, trn

NOT_A_LIST = marked("It says {found}. Write a list in square brackets.")
NOT_TEXT = marked("It says {found}. Write text in quotes.")
_WRONG_NUMBER = marked("It says {found}. Write a whole number from {low} to {high}.")
_QUOTED_NUMBER = marked(
    "It says {found}. Write a whole number from {low} to {high}, without quotes."
)


class Mistake(ZathuraError, ValueError):
    """A problem and its cure, at a place: the keys and the list indexes that lead to it."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place
        # A key at that place, which the message itself names.
        self.key: str | None = None
        # Filled in on the way out, by whoever knows them.
        self.line: int | None = None
        self.card_id: str | None = None
        # For a screen that has its own words for it.
        self.kind = ""

    def of_kind(self, kind: str) -> Self:
        self.kind = kind
        return self

    def describe(self, source: str) -> str:
        return ": ".join(filter(None, [source, ", ".join(self._steps()), str(self)]))

    def _steps(self) -> list[str]:
        steps = [tr("line {number}", number=str(self.line))] if self.line else []
        for step in self.place:
            if isinstance(step, str):
                steps.append(step)
            elif steps[-1:] == ["cards"]:
                steps[-1] = tr("card {card}", card=show(self.card_id or step + 1))
            elif steps[-1:] == ["steps"]:
                steps[-1] = tr("step {number}", number=step + 1)
            elif steps[-1:] == ["options"]:
                steps[-1] = tr("option {number}", number=step + 1)
            elif steps[-1:] == ["moves"]:
                steps[-1] = tr("move {number}", number=step + 1)
            else:
                steps.append(tr("entry {number}", number=step + 1))
        return steps


def show(value: object) -> str:
    """A user's value, short enough to quote."""
    if isinstance(value, dict | list):
        return "{...}" if isinstance(value, dict) else "[...]"
    if isinstance(value, int) and abs(value) > 10**15:
        return tr("a huge number")
    return _QUOTING.repr(value)


_QUOTING = reprlib.Repr()
_QUOTING.maxstring = 60


def keyword(value: object) -> object:
    """Letter case, stray spaces and full-width letters do not matter in a keyword."""
    if not isinstance(value, str):
        return value
    # Normalizing a long run of accents takes quadratic time, and no keyword is long.
    word = " ".join(value.split())
    return (unicodedata.normalize("NFKC", word) if len(word) < 100 else word).lower()


def value_at(table: object, key: str) -> object:
    """From data that has not been validated, and may not even be a table."""
    entries = table.items() if isinstance(table, dict) else ()
    return next((value for typed, value in entries if keyword(typed) == key), None)


def closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word[:50], list(known), n=1)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    options = list(known)
    if close := closest(word, options):
        return tr("Did you mean '{word}'?", word=close)
    return tr("Use one of: {words}.", words=", ".join(options))


def repeated_key(key: str) -> Mistake:
    return Mistake(tr("The key {key} is there twice. Remove one.", key=show(key)))


def known_word(value: object, known: Iterable[str]) -> str:
    options, word = list(known), keyword(value)
    if word not in options:
        cure = suggest(word if isinstance(word, str) else "", options)
        raise Mistake(tr("{found} is not known here. {cure}", found=show(value), cure=cure))
    return str(word)


def plain_text(value: object) -> str:
    if not isinstance(value, str):
        raise Mistake(tr(NOT_TEXT, found=show(value)))
    return value


def whole_number(value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        problem = _QUOTED_NUMBER if isinstance(value, str) else _WRONG_NUMBER
        raise Mistake(tr(problem, found=show(value), low=str(low), high=str(high)))
    return value


def sized_list(value: object, low: int, high: int) -> list[object]:
    if not isinstance(value, list):
        raise Mistake(tr(NOT_A_LIST, found=show(value)))
    if not low <= len(value) <= high:
        raise Mistake(
            trn(
                "This list has {count} entry. Give it {low} to {high}.",
                "This list has {count} entries. Give it {low} to {high}.",
                len(value),
                low=low,
                high=high,
            )
        )
    return value


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Any mistake in the block lies within this place."""
    try:
        yield
    except Mistake as mistake:
        mistake.place = (*place, *mistake.place)
        raise
