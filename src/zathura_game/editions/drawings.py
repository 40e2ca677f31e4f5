"""A card's own drawing: marks in letters and digits, which can hold no markup.

docs/formats.md says what each character means, and the page's `cards/drawings.js` draws them.
"""

import re

from zathura_game.editions.limits import MAX_DRAWING, MAX_MARKS, MAX_SHAPES
from zathura_game.validation.mistakes import Mistake, show
from zathura_game.words.catalogue import tr

_DIGIT = "[0-9A-Za-z]"
_INK, _SIZE, _POINT = "[0-9a-b]", "[0-2]", f"{_DIGIT}{{3}}"
_OUTLINE = f"(?:{_POINT}){{3,}}"
_MARK = re.compile(
    f"G{_INK}"
    f"|L{_INK}{_SIZE}(?:{_POINT})+"
    f"|F{_INK}{_OUTLINE}(?:-{_OUTLINE})*"
    f"|S{_DIGIT}{_SIZE}{_POINT}"
    f"|P{_INK}{_SIZE}{_POINT}[0-9a-z]{{7}}"
)


def checked_drawing(typed: str) -> str:
    """With one space between its marks, however a file has wrapped them."""
    marks = typed.split(maxsplit=MAX_MARKS)
    drawing = " ".join(marks)
    shapes = sum(mark[0] in "FSP" for mark in marks)
    if len(drawing) > MAX_DRAWING or len(marks) > MAX_MARKS or shapes > MAX_SHAPES:
        raise Mistake(
            tr(
                "This drawing is too big. Keep to {characters} characters, {marks} marks, "
                "and {shapes} fills and stamps.",
                characters=MAX_DRAWING,
                marks=MAX_MARKS,
                shapes=MAX_SHAPES,
            )
        )
    for mark in marks or [typed]:
        if not _MARK.fullmatch(mark):
            raise Mistake(
                tr(
                    "{found} is no part of a drawing. Draw it again in the Workshop.",
                    found=show(mark),
                )
            )
    return drawing


def is_drawing(value: object) -> bool:
    try:
        return isinstance(value, str) and checked_drawing(value) == value
    except Mistake:
        return False
