"""Reading editions: the built-in ones, and TOML files."""

import io
import json
import os
import re
import tomllib
from functools import cache
from pathlib import Path

from zathura_game.editions.dictionaries import edition_from_checked, edition_to_dict
from zathura_game.errors import EditionError
from zathura_game.files import HUGE_NUMBER, NOT_UTF8, TOO_DEEP, check_size, read_file
from zathura_game.mistakes import Mistake, show
from zathura_game.rules.edition import Edition

__all__ = [
    "BUILT_IN",
    "built_in_key",
    "copy_edition",
    "edition_from_checked",
    "edition_from_dict",
    "edition_from_request",
    "edition_to_dict",
    "load_edition",
    "parse_edition",
]

BUILT_IN = ("standard", "quick")
MAX_MEGABYTES = 1

# tomllib takes quadratic time over a key like a.b.c.d, so a long one is refused unread.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{16}}", re.MULTILINE)


def load_edition(name_or_path: str | os.PathLike[str] = "standard") -> Edition:
    """A built-in edition by its name, or any other from its TOML file."""
    if isinstance(name_or_path, str) and name_or_path.strip().lower() in BUILT_IN:
        return _built_in(name_or_path.strip().lower())
    path = Path(name_or_path)
    if not os.path.exists(path):
        raise EditionError(
            f"{path}: there is no such edition. "
            f"Give the path of a TOML file, or one of: {', '.join(BUILT_IN)}."
        )
    try:
        data = read_file(path, MAX_MEGABYTES)
    except Mistake as mistake:
        raise EditionError(mistake.describe(str(path))) from None
    return parse_edition(data, str(path))


def parse_edition(data: bytes, source: str) -> Edition:
    """As `load_edition`, from bytes. `source` names them in an error."""
    try:
        return edition_from_dict(_parse_toml(data))
    except Mistake as mistake:
        raise EditionError(mistake.describe(source)) from None


def copy_edition(source: str, path: Path) -> None:
    """Start a new file as a copy of a built-in edition, named after the file."""
    name = source.strip().lower()
    if name not in BUILT_IN:
        raise EditionError(f"{show(source)} is not built in. Choose from: {', '.join(BUILT_IN)}.")
    title = " ".join(re.findall(r"[\w'-]+", path.stem)) or "Mine"
    text = _text_of(name)
    # What comes before the name is about the original, and what follows it is the box itself.
    box = re.split(r"^name = .*$", text, maxsplit=1, flags=re.MULTILINE)[1]
    head = f"# Began as a copy of {name}. docs/formats.md explains every key.\nformat = 1\n"
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(f'{head}name = "{title}"{box}')
    except FileExistsError:
        raise EditionError(f"{path} exists already. Choose another name.") from None
    except OSError as error:
        raise EditionError(
            f"{path} cannot be written ({error.strerror}). Check the path."
        ) from None


def edition_from_dict(data: object) -> Edition:
    # Here and not above, so that playing a built-in edition never loads Pydantic.
    from zathura_game.documents import validate
    from zathura_game.editions.schema import EditionSection

    return validate(EditionSection, data).to_edition()


def edition_from_request(data: object) -> Edition:
    """A new game's edition, sent as JSON, which is held to the limit on a file."""
    edition = edition_from_dict(data)
    check_size(json.dumps(edition_to_dict(edition), ensure_ascii=False).encode(), 2 * MAX_MEGABYTES)
    return edition


def built_in_key(edition: Edition) -> str | None:
    """What to give `load_edition` for this edition, if it is built in."""
    return next((key for key in BUILT_IN if _built_in(key) == edition), None)


@cache
def _built_in(name: str) -> Edition:
    return edition_from_checked(tomllib.loads(_text_of(name)))


def _text_of(built_in: str) -> str:
    return Path(__file__).with_name(f"{built_in}.toml").read_text(encoding="utf-8")


def _parse_toml(data: bytes) -> object:
    check_size(data, MAX_MEGABYTES)
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise Mistake(NOT_UTF8) from None
    if _DEEP_KEY.search(text):
        raise Mistake(TOO_DEEP)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cure = "Check the quotes, commas and brackets there."
        raise Mistake(f"is not valid TOML: {str(error)[-200:]}. {cure}") from None
    except RecursionError:
        raise Mistake(TOO_DEEP) from None
    except ValueError:
        raise Mistake(HUGE_NUMBER) from None
