"""Finds the sentences in the package's Python, scripts and HTML."""

from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_file
from babel.messages.jslexer import Token, tokenize, unquote_string

# Each function that takes sentences, and which of its arguments they are.
_CALLS = {"tr": (1,), "marked": (1,), "trn": (1, 2), "marked_plural": (1, 2)}
_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt")
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}


class Sentence(NamedTuple):
    # The singular and the plural, if it has both.
    forms: str | tuple[str, ...]
    comments: tuple[str, ...] = ()


def in_python(path: Path) -> Iterator[Sentence]:
    found = extract_from_file("python", path, _CALLS, ["Translators:"], strip_comment_tags=True)
    for _, forms, comments, _ in found:
        yield Sentence(forms, tuple(comments))


def in_script(source: str) -> Iterator[Sentence]:
    """From Babel's tokens, since its own extractor misses a call inside another's blanks."""
    tokens = [token for token in tokenize(source, jsx=False) if "comment" not in token.type]
    for index, token in enumerate(tokens):
        if token.type == "template_string":
            yield from in_script(token.value[1:-1].partition("${")[2])
        name = token.value.removeprefix("...")
        if token.type == "name" and name in _CALLS:
            wanted = len(_CALLS[name])
            forms = _leading_strings(tokens[index + 1 :])[:wanted]
            if len(forms) == wanted:
                yield Sentence(forms[0] if wanted == 1 else tuple(forms))


def _leading_strings(call: list[Token]) -> list[str]:
    """A call's arguments, for as long as each is a string or several added together."""
    if not call or call[0].value != "(":
        return []
    strings, text = [], ""
    for token in call[1:]:
        if token.type == "string" or (token.type == "template_string" and "${" not in token.value):
            text += unquote_string(token.value)
        elif token.value in (",", ")") and text:
            strings.append(text)
            text = ""
            if token.value == ")":
                break
        elif token.value != "+":
            break
    return strings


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
