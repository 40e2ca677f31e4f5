"""Reading what users hand over, within a limit."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from zathura_game.errors import WrongType
from zathura_game.validation.mistakes import Mistake, repeated_key, show
from zathura_game.words.catalogue import tr

MEGABYTE = 2**20
_MOST_NESTED = 100
_NO_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}


def path_text(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise WrongType(f"Give a path, as text or a Path, and not {show(path)}.")
    return os.fsdecode(path)


def read_file(path: str, megabytes: int) -> bytes:
    """A file's bytes, read no further than is needed to see that it is too large."""
    try:
        with open(path, "rb") as file:
            return file.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        problem = tr("The file cannot be read ({reason}). Check the path.", reason=reason)
        raise Mistake(problem) from None


def check_size(data: bytes, megabytes: int) -> None:
    if not data:
        raise Mistake(tr("The file is empty. Check that it is the right one."))
    if len(data) > megabytes * MEGABYTE:
        raise Mistake(
            tr(
                "The file is over the limit of {limit} MB. Check that it is the right one.",
                limit=megabytes,
            )
        )


def code_fence() -> Mistake:
    return Mistake(
        tr(
            "There is a code fence from a chat. Keep only what is between the two fences, "
            "and remove the fences too."
        )
    )


def too_deep() -> Mistake:
    return Mistake(tr("The file is nested far too deeply. Check that it is the right one."))


@contextmanager
def parsing() -> Iterator[None]:
    """Words the failures that JSON and TOML have in common."""
    try:
        yield
    except Mistake:
        raise
    except UnicodeDecodeError:
        problem = tr("The file is not UTF-8 text. Save it again, with the encoding UTF-8.")
        raise Mistake(problem) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        problem = tr("The file holds a number with thousands of digits. Shorten it.")
        raise Mistake(problem) from None


def parse_json(data: bytes) -> object:
    with parsing():
        try:
            text = data.decode(json.detect_encoding(data), "surrogatepass")
            _check_nesting(text)
            return json.loads(text, object_pairs_hook=_unique_keys)
        except json.JSONDecodeError as error:
            if re.search("(?m)^ *```", error.doc):
                raise code_fence() from None
            raise Mistake(
                tr(
                    "This is not valid JSON, at line {line}, column {column}. Check that it is "
                    "the right file and all there, and check the quotes and commas at that place.",
                    line=str(error.lineno),
                    column=str(error.colno),
                )
            ) from None


def _check_nesting(text: str) -> None:
    """In a browser, the parser would not raise an error: it would overflow the stack."""
    steps = map(_DEEPER.get, _NO_BRACKETS.sub("", text))
    if any(depth > _MOST_NESTED for depth in accumulate(filter(None, steps))):
        raise too_deep()


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise repeated_key(key)
    return table
