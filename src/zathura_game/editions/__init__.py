"""Reading editions: the built-in ones, and TOML files.

`reading` is imported only when it is needed, so that playing a built-in one never loads Pydantic.
"""

import json
import os
import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from zathura_game.editions.dictionaries import edition_from_checked, edition_to_dict
from zathura_game.errors import EditionError
from zathura_game.rules.edition import Card, Edition
from zathura_game.validation.files import MEGABYTE, check_size, path_text, read_file
from zathura_game.validation.mistakes import Mistake, keyword, show
from zathura_game.words.catalogue import tr

__all__ = [
    "BOXES",
    "BUILT_IN",
    "MISSIONS",
    "RACES",
    "built_in_key",
    "copy_edition",
    "edition_from_checked",
    "edition_from_dict",
    "edition_from_request",
    "edition_named",
    "edition_to_dict",
    "load_edition",
    "parse_edition",
]

BOXES = ("standard", "quick", "expedition")
MISSIONS = tuple(f"mission-{number}" for number in range(1, 9))
# The same boards and cards, played each for themselves.
RACES = tuple(key.replace("mission", "race") for key in MISSIONS)
BUILT_IN = (*BOXES, *MISSIONS, *RACES)
RACE_SUFFIX = " (race)"
_KEYS_IN_BRIEF = ", ".join([*BOXES, *(f"{keys[0]} to {keys[-1]}" for keys in (MISSIONS, RACES))])
MAX_MEGABYTES = 1
# As JSON, an edition can be longer than its file.
MAX_JSON_BYTES = 3 * MAX_MEGABYTES * MEGABYTE


def load_edition(name_or_path: str | os.PathLike[str] = "standard") -> Edition:
    """A built-in edition by its name, or any other from its TOML file."""
    if isinstance(name_or_path, str) and name_or_path.strip().lower() in BUILT_IN:
        return _built_in(name_or_path.strip().lower())
    path = path_text(name_or_path)
    try:
        if not os.path.exists(path):
            raise Mistake(
                tr(
                    "There is no such edition. Give the path of a TOML file, or one of: {names}.",
                    names=_KEYS_IN_BRIEF,
                )
            )
        data = read_file(path, MAX_MEGABYTES)
    except Mistake as mistake:
        raise EditionError(mistake.describe(path)) from None
    return parse_edition(data, path)


def parse_edition(data: bytes, source: str) -> Edition:
    """As `load_edition`, from bytes. `source` names them in an error."""
    from zathura_game.editions.reading import read_toml

    try:
        check_size(data, MAX_MEGABYTES)
        return read_toml(data)
    except Mistake as mistake:
        raise EditionError(mistake.describe(source)) from None


def copy_edition(source: str, path: Path) -> None:
    """Start a new file as a copy of a built-in edition, named after the file."""
    name = source.strip().lower()
    if name not in BUILT_IN:
        raise EditionError(
            tr(
                "{name} is not built in. Choose from: {names}.",
                name=show(source),
                names=_KEYS_IN_BRIEF,
            )
        )
    title = " ".join(re.findall(r"[\w'-]+", path.stem)) or "Mine"
    text = _text_of(name) if name in BOXES else _written(_built_in(name))
    # What comes before the name is about the original, and what follows it is the box itself.
    box = re.split(r"^name = .*$", text, maxsplit=1, flags=re.MULTILINE)[1]
    head = f"# Began as a copy of {name}. docs/formats.md explains every key.\n"
    head += f"format = {_built_in(name).format}\n"
    try:
        _write_new(path, f'{head}name = "{title}"{box}')
    except FileExistsError:
        raise EditionError(tr("{path} exists already. Choose another name.", path=path)) from None
    except OSError as error:
        raise EditionError(
            tr(
                "{path} cannot be written ({reason}). Check the path.",
                path=path,
                reason=error.strerror,
            )
        ) from None


def edition_from_dict(data: object) -> Edition:
    """Of any size, as a record or a database may hold it."""
    from zathura_game.editions.reading import read_data

    return read_data(data)


def edition_named(choice: object) -> Edition:
    """By a built-in one's key, or whole. Never by a path: a request must not read a file."""
    if isinstance(choice, dict):
        return edition_from_request(choice)
    if (key := keyword(choice)) not in BUILT_IN:
        names = _KEYS_IN_BRIEF
        raise Mistake(
            tr("That edition is not known. Give a whole one, or one of: {names}.", names=names)
        )
    return _built_in(str(key))


def edition_from_request(data: object) -> Edition:
    """A new game's edition, sent as JSON. It may hold no more than a file can."""
    edition = edition_from_dict(data)
    check_fits_a_file(edition)
    return edition


def check_fits_a_file(edition: Edition) -> None:
    words = edition.name + "".join(map(_least_typed, edition.cards))
    # JSON's escapes can make a file's words twice as long, and a record has room for that.
    escaped = json.dumps(words, ensure_ascii=False)
    if max(len(words.encode()), len(escaped.encode()) / 2) > MAX_MEGABYTES * MEGABYTE:
        raise too_much_text()


def too_much_text() -> Mistake:
    return Mistake(
        tr("The edition is over the limit of {limit} MB. Shorten its texts.", limit=MAX_MEGABYTES)
    )


def _least_typed(card: Card) -> str:
    """What a file could not leave out, bar the few keys that every card has."""
    steps = card.all_steps
    later = [f'{{effect="{step.effect}"}}' for step in steps[1:]]
    texts = [option.text for step in steps for option in step.options]
    return "".join([card.id, card.text, card.drawing or "", *later, *texts])


def built_in_key(edition: Edition) -> str | None:
    """What to give `load_edition` for this edition, if it is built in."""
    return next((key for key in BUILT_IN if _built_in(key) == edition), None)


@cache
def _built_in(name: str) -> Edition:
    if name in BOXES:
        return edition_from_checked(_data_of(name))
    mission = _data_of("missions")["missions"][int(name[-1]) - 1]
    known = {card["id"]: card for key in (*BOXES, "missions") for card in _data_of(key)["cards"]}
    cards = [known[card] | {"count": count} for card, count in Counter(mission["deck"]).items()]
    title = mission["name"] + (RACE_SUFFIX if name in RACES else "")
    rest = {"format": 2, "language": "en", "name": title, "cards": cards}
    return edition_from_checked(mission | rest)


@cache
def _data_of(file: str) -> dict[str, Any]:
    return tomllib.loads(_text_of(file))


def _written(edition: Edition) -> str:
    from zathura_game.editions.writing import write_edition

    return write_edition(edition)


def _text_of(built_in: str) -> str:
    return Path(__file__).with_name(f"{built_in}.toml").read_text(encoding="utf-8")


def _write_new(path: Path, text: str) -> None:
    """Half a file, left by a full disk, would be in the way of the next try."""
    path.touch(exist_ok=False)
    try:
        path.write_text(text, encoding="utf-8")
    except OSError:
        path.unlink()
        raise
