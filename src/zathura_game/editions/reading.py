"""From a TOML file's bytes to an Edition, or to a mistake with its line."""

import io
import re
import tomllib

from zathura_game.editions.limits import MAX_SOURCE
from zathura_game.editions.schema import EditionSection, homes_of_keys
from zathura_game.editions.slips import explain_content, explain_syntax
from zathura_game.rules.edition import Edition
from zathura_game.validation.documents import TooNew, validate
from zathura_game.validation.files import parsing, too_deep
from zathura_game.validation.mistakes import Mistake

# tomllib takes quadratic time over a key like a.b.c.d, so a long one is refused unread.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{16}}", re.MULTILINE)


def read_data(data: object) -> Edition:
    return validate(EditionSection, data).to_edition()


def text_of(content: bytes) -> str:
    return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()


def read_toml(content: bytes) -> Edition:
    with parsing():
        text = text_of(content)
        if _DEEP_KEY.search(text):
            raise too_deep()
        try:
            data = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise explain_syntax(text, error) from None
    try:
        return read_data(data)
    except TooNew:
        raise
    except Mistake as mistake:
        raise explain_content(text, mistake, homes_of_keys()) from None


def source_of(data: bytes) -> str:
    """A valid file's text, if it is short enough to keep."""
    text = text_of(data)
    return text if len(text) <= MAX_SOURCE else ""
