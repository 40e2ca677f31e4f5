"""Options that several commands share."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from zathura_game.editions import load_edition
from zathura_game.errors import SetupError
from zathura_game.rules.edition import Edition
from zathura_game.rules.house_rules import HouseRule, parse_house_rules
from zathura_game.validation.mistakes import show
from zathura_game.words.catalogue import tr

EDITION_HELP = "standard, quick, expedition, or the path of a TOML file."
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same luck.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--house-rule", help=f"Switch one on; may be repeated: {', '.join(HouseRule)}."),
]


def with_home(typed: str) -> str:
    """A shell leaves the ~ in --save=~/game.json, and on Windows it leaves every one."""
    first, *rest = Path(typed).parts or [""]
    if not first.startswith("~") or not rest or os.path.lexists(first):
        return typed
    if not os.path.isdir(home := os.path.expanduser(first)):
        raise SetupError(
            tr("{path}: there is no such home folder. Write the path in full.", path=typed)
        )
    return os.path.join(home, *rest)


def path_in(typed: Path) -> Path:
    return Path(with_home(str(typed)))


def edition_in(typed: str) -> Edition:
    return load_edition(with_home(typed))


def require_text(arguments: Iterable[str]) -> None:
    """A path may be any bytes, but a database or a network takes only text."""
    for argument in arguments:
        if argument.encode(errors="replace").decode() != argument:
            raise SetupError(f"{show(argument)} is not UTF-8 text. Type it again.")


def house_rules_in(typed: list[str] | None) -> tuple[HouseRule, ...]:
    return parse_house_rules(name.strip().lower() for name in typed or [])
