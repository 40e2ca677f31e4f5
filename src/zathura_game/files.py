"""Reading what users hand over, within a limit."""

import json
from collections import Counter
from pathlib import Path

from zathura_game.mistakes import Mistake, show

MEGABYTE = 2**20

NOT_UTF8 = "is not UTF-8 text. Save it again, with the encoding UTF-8."
TOO_DEEP = "is nested far too deeply. Check that it is the right file."
HUGE_NUMBER = "holds a number with thousands of digits. Shorten it."


def read_file(path: Path, megabytes: int) -> bytes:
    """A file's bytes, read no further than is needed to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise Mistake(f"cannot be read ({error.strerror}). Check the path.") from None


def check_size(data: bytes, megabytes: int) -> None:
    if len(data) > megabytes * MEGABYTE:
        raise Mistake(f"is over the limit of {megabytes} MB. Check that it is the right file.")


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Mistake(f"the key {show(key)} is there twice. Remove one.")
    return table


def parse_json(data: bytes) -> object:
    try:
        return json.loads(data, object_pairs_hook=_unique_keys)
    except Mistake:
        raise
    except UnicodeDecodeError:
        raise Mistake(NOT_UTF8) from None
    except json.JSONDecodeError as error:
        raise Mistake(
            f"is not valid JSON: {error.msg} (at line {error.lineno}, column {error.colno}). "
            "Check that it is the right file, and all there."
        ) from None
    except RecursionError:
        raise Mistake(TOO_DEEP) from None
    except ValueError:
        raise Mistake(HUGE_NUMBER) from None
