"""The commands for an edition's designer."""

import dataclasses
import json
from typing import Annotated

import typer

from zathura_game import load_edition, simulation
from zathura_game.cli.options import EDITION_HELP, AsJson, HouseRules, Seed, house_rules_in
from zathura_game.terminal import reports


def check(edition: Annotated[str, typer.Argument(help=EDITION_HELP)]) -> None:
    """Validate an edition and describe it."""
    reports.describe_edition(load_edition(edition))


def simulate(
    edition: Annotated[str, typer.Option(help=EDITION_HELP)] = "standard",
    players: Annotated[int | None, typer.Option(help="2 to 4.  [default: 4, or one a bot]")] = None,
    games: Annotated[int, typer.Option(help="How many to play.")] = 1000,
    bots: Annotated[
        str, typer.Option(help="random or friendly: one name, or one a seat with commas between.")
    ] = "random",
    house_rule: HouseRules = None,
    seed: Seed = None,
    jobs: Annotated[int, typer.Option(help="Processes to use. The figures are the same.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Play games between bots, and count who wins."""
    names = bots.split(",")
    if players is None:
        players = len(names) if len(names) > 1 else 4
    figures = simulation.simulate(
        load_edition(edition),
        players=players,
        games=games,
        bots=names,
        house_rules=house_rules_in(house_rule),
        seed=seed,
        jobs=jobs,
    )
    if as_json:
        print(json.dumps(dataclasses.asdict(figures)))
    else:
        reports.show_figures(figures)


COMMANDS = (check, simulate)
