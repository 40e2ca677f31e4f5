"""Every sentence that a player meets goes through here, whole, with named blanks."""

import gettext
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Final
from unicodedata import bidirectional

from zathura_game import words

ENGLISH: Final = "en"
# Holds each language's compiled catalogue, as TAG.mo. Once compiled, this module's own `__file__`
# is not yet right while it is being imported.
FOLDER = Path(words.__file__).with_name("locale")

_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}

_language: Final[ContextVar[str]] = ContextVar("language", default=ENGLISH)


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo")))


def find_language(tag: str) -> str | None:
    """The language that serves a tag: `es-MX` finds `es`, and `pt` finds `pt-BR`."""
    known = {language.lower(): language for language in languages()}
    roots = {language.partition("-")[0]: language for language in reversed(languages())}
    wanted = tag.strip().lower().replace("_", "-")
    return known.get(wanted) or roots.get(wanted.partition("-")[0])


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    with (FOLDER / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def current_language() -> str:
    return _language.get()


class speaking:  # noqa: N801 - as contextlib names its own
    """Word everything in one of `languages()`, in this task or thread alone."""

    def __init__(self, language: str) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._before = _language.set(self._language)

    def __exit__(self, *_: object) -> None:
        _language.reset(self._before)


def tr(sentence: str, /, **blanks: object) -> str:
    language = _language.get()
    if language != ENGLISH:
        sentence = translations(language).gettext(sentence)
    return _filled(sentence, blanks, language)


def trn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """A sentence whose form follows `count`, which fills the blank of that name."""
    language = _language.get()
    sentence = translations(language).ngettext(one, many, count)
    return _filled(sentence, blanks | {"count": count}, language)


def marked(sentence: str) -> str:
    """Puts a sentence in the catalogue, for `tr` to word later."""
    return sentence


def marked_plural(one: str, many: str) -> tuple[str, str]:
    """As `marked`, for `trn`."""
    return one, many


# Translators: how the digits of a large number are grouped, as in 5,000.
_GROUPED = marked("{thousands},{rest}")


def listing(items: Sequence[object]) -> str:
    if len(items) < 2:
        return "".join(isolated(_text(item)) for item in items)
    start = items[0]
    for item in items[1:-1]:
        # Translators: joins the items of a list, all but the last.
        start = tr("{start}, {next}", start=start, next=item)
    # Translators: joins the last item of a list to the rest.
    return tr("{start} and {last}", start=start, last=items[-1])


def runs_right_to_left() -> bool:
    return _runs_right_to_left(_language.get())


def isolated(text: str) -> str:
    """So that a name or a number which runs the other way cannot reorder the words round it."""
    return _isolated(text, runs_right_to_left())


def _isolated(text: str, always: bool) -> str:
    if always or not (text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, text))):
        return f"{_ISOLATE}{text}{_END_ISOLATE}"
    return text


@cache
def _runs_right_to_left(language: str) -> bool:
    # scripts/catalogue.py makes this entry as it compiles a language.
    return translations(language).pgettext("language", "direction") == "rtl"


def _filled(sentence: str, blanks: dict[str, object], language: str) -> str:
    if blanks:
        right_to_left = _runs_right_to_left(language)
        blanks = {name: _isolated(_text(value), right_to_left) for name, value in blanks.items()}
    return sentence.format_map(blanks)


def _text(value: object) -> str:
    return _grouped(value) if type(value) is int else str(value)


def _grouped(number: int) -> str:
    if number < 1000:
        return str(number)
    pattern = translations(_language.get()).gettext(_GROUPED)
    return pattern.format(thousands=_grouped(number // 1000), rest=f"{number % 1000:03}")
