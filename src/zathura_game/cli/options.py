"""Options that several commands share."""

from typing import Annotated

import typer

from zathura_game.rules.house_rules import HouseRule, parse_house_rules

EDITION_HELP = "standard, quick, or the path of a TOML file."
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same luck.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--house-rule", help=f"Switch one on; may be repeated: {', '.join(HouseRule)}."),
]


def house_rules_in(typed: list[str] | None) -> tuple[HouseRule, ...]:
    return parse_house_rules(name.strip().lower() for name in typed or [])
