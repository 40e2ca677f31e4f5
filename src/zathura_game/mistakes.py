"""A mistake in what someone typed: its place, its cause and its cure."""

import difflib
import reprlib
from collections.abc import Iterable


class Mistake(ValueError):
    """A problem and its cure, at a place below the one being validated."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place

    def describe(self, source: str) -> str:
        steps = [f"entry {step + 1}" if isinstance(step, int) else step for step in self.place]
        return ": ".join(filter(None, [source, ", ".join(steps), str(self)]))


def show(value: object) -> str:
    """A user's value, short enough to quote."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**15:
        return "a huge number"
    return reprlib.repr(value)


def keyword(value: object) -> object:
    """Letter case and stray spaces do not matter in a keyword."""
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def suggest(word: str, known: Iterable[str]) -> str:
    options = list(known)
    close = difflib.get_close_matches(word[:50], options, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Use one of: {', '.join(options)}."
