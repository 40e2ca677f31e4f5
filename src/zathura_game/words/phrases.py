"""Helpers for wording. Our English is ASCII, so that any console can print it."""

from typing import NamedTuple

from zathura_game.rules.edition import EARTH
from zathura_game.words.catalogue import tr

MAX_SHOWN = 500


class Journey(NamedTuple):
    """A sentence with the blanks `start` and `end`, and its forms for Earth, which is no number.

    A form is left out if the rules cannot bring it about.
    """

    between: str
    from_earth: str | None = None
    to_earth: str | None = None

    def word(self, start: int, end: int, **blanks: object) -> str:
        form = self.from_earth if start == EARTH else self.to_earth if end == EARTH else None
        return tr(form or self.between, start=start, end=end, **blanks)


def together(text: str, *sentences: str) -> str:
    for sentence in sentences:
        # Translators: how one whole sentence follows another.
        text = tr("{first} {second}", first=text, second=sentence)
    return text


def count(number: int, thing: str) -> str:
    """For reports and operators, which stay in English."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def in_lines(text: str) -> str:
    """A designer's text, whole, with the lines that were typed."""
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def on_a_card(text: str) -> str:
    """Cut to what a screen can hold."""
    lines = in_lines(text[: 2 * MAX_SHOWN])
    return lines if len(lines) <= MAX_SHOWN else f"{lines[:MAX_SHOWN]}..."


def one_line(text: str) -> str:
    return on_a_card(text).replace("\n", " ")
