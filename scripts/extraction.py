"""Finds the sentences in the package's Python, scripts, HTML and editions."""

import io
import re
import tomllib
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract, extract_from_file

# Each function that takes sentences, and which of its arguments they are.
_CALLS = {"tr": (1,), "marked": (1,), "trn": (1, 2), "marked_plural": (1, 2)}
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$]|\\.)*`)"""
_SCRIPT_CALL = re.compile(rf"\b({'|'.join(_CALLS)})\(\s*({_STRING}(?:\s*[+,]\s*{_STRING})*)\s*[,)]")
_SCRIPT_COMMENT = re.compile(r"^\s*(?://|/\*|\*).*", re.MULTILINE)
_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt")
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}


class Sentence(NamedTuple):
    # The singular and the plural, if it has both.
    forms: str | tuple[str, ...]
    comments: tuple[str, ...] = ()


def in_edition(path: Path) -> Iterator[Sentence]:
    for card in tomllib.loads(path.read_text(encoding="utf-8"))["cards"]:
        yield Sentence(card["text"], (f"The card {card['id']}.",))
        for step in card.get("steps", [card]):
            for option in step.get("options", []):
                yield Sentence(option["text"], (f"An option of the card {card['id']}.",))


def in_python(path: Path) -> Iterator[Sentence]:
    found = extract_from_file("python", path, _CALLS, ["Translators:"], strip_comment_tags=True)
    for _, forms, comments, _ in found:
        yield Sentence(forms, tuple(comments))


def in_script(source: str) -> Iterator[Sentence]:
    """Babel is given one call at a time, since it misses a call inside another's blanks."""
    for name, strings in _SCRIPT_CALL.findall(_SCRIPT_COMMENT.sub("", source)):
        call = io.BytesIO(f"{name}({strings})".encode())
        for _, forms, _, _ in extract("javascript", call, _CALLS):
            yield Sentence(forms)


def in_html(source: str) -> Iterator[Sentence]:
    reader = _HtmlReader()
    reader.feed(source)
    reader.close()
    for text in reader.texts:
        if any(letter.isalpha() for letter in text):
            yield Sentence(" ".join(text.split()))


class _HtmlReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        # The open elements, from the one that is not to be translated inwards.
        self._skipped: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not (self._skipped or ("translate", "no") in attrs or tag in ("script", "style")):
            self.texts += [value or "" for name, value in attrs if name in _ATTRIBUTES]
        elif tag not in _VOID:
            self._skipped.append(tag)

    def handle_endtag(self, tag: str) -> None:
        while tag in self._skipped and self._skipped.pop() != tag:
            pass

    def handle_data(self, data: str) -> None:
        if not self._skipped:
            self.texts.append(data)
