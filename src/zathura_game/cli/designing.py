"""The commands for an edition's designer."""

from pathlib import Path
from typing import Annotated

import typer

from zathura_game.cli.options import (
    EDITION_HELP,
    AsJson,
    HouseRules,
    Seed,
    edition_in,
    house_rules_in,
    path_in,
    with_home,
)
from zathura_game.editions import copy_edition
from zathura_game.simulation.changes import labels_of
from zathura_game.simulation.plan import make_plan
from zathura_game.simulation.pool import cores
from zathura_game.simulation.running import MAX_JOBS

_BOTS_HELP = (
    "random, friendly, rival, or your own as FILE.py:FUNCTION. "
    "One for all, or one a seat with commas between."
)
_JOBS_HELP = "Processes to use. The figures are the same.  [default: one a core]"


def new(
    file: Annotated[Path, typer.Argument(help="The file to make, such as mine.toml.")],
    source: Annotated[
        str, typer.Option("--from", help="standard, quick or expedition.")
    ] = "standard",
) -> None:
    """Start an edition of your own, as a copy of a built-in one."""
    from zathura_game.terminal import reports

    file = path_in(file)
    copy_edition(source, file)
    reports.show_next_steps(file, source.strip().lower())


def check(edition: Annotated[str, typer.Argument(help=EDITION_HELP)]) -> None:
    """Validate an edition and describe it."""
    from zathura_game.terminal import reports

    reports.describe_edition(edition_in(edition))


def simulate(
    edition: Annotated[str, typer.Option(help=EDITION_HELP)] = "standard",
    players: Annotated[int | None, typer.Option(help="2 to 4.  [default: 4, or one a bot]")] = None,
    games: Annotated[int, typer.Option(help="How many to play.")] = 1000,
    bots: Annotated[str, typer.Option(help=_BOTS_HELP)] = "random",
    house_rule: HouseRules = None,
    seed: Seed = None,
    jobs: Annotated[int | None, typer.Option(help=_JOBS_HELP)] = None,
    against: Annotated[str | None, typer.Option(help="An edition to compare it with.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write charts to this HTML file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play games between bots, and count who wins."""
    from zathura_game.terminal import simulating

    names = [with_home(name) for name in bots.split(",")]
    if players is None:
        players = len(names) if len(names) > 1 else 4
    if jobs is None:
        jobs = min(cores(), MAX_JOBS)
    plan = make_plan(edition_in(edition), players, games, names, house_rules_in(house_rule), seed)
    other = None if against is None else edition_in(against)
    labels = labels_of([plan.edition, other] if other else [plan.edition], [edition, against or ""])
    page = report and path_in(report)
    raise typer.Exit(simulating.simulate(plan, jobs, other, labels, page, as_json))


COMMANDS = (new, check, simulate)
