"""The command line: arguments only."""

import dataclasses
import json
import sys
from importlib.metadata import version
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from zathura_game import ZathuraError, load_edition, load_record, simulation
from zathura_game.errors import SetupError
from zathura_game.rules.house_rules import HouseRule, parse_house_rules
from zathura_game.terminal import play as terminal_game
from zathura_game.terminal import reports, saving, story
from zathura_game.terminal.screen import Screen, tolerate_any_encoding
from zathura_game.web import DEFAULT_HOST, DEFAULT_PORT

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_EDITION_HELP = "standard, quick, or the path of a TOML file."
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same luck.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--house-rule", help=f"Switch one on; may be repeated: {', '.join(HouseRule)}."),
]


def _house_rules(typed: list[str] | None) -> tuple[HouseRule, ...]:
    return parse_house_rules(name.strip().lower() for name in typed or [])


@app.callback(invoke_without_command=True)
def launch(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Zathura, the space-race board game. With no command, it opens in your browser."""
    if show_version:
        print(f"zathura-game {version('zathura-game')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        # Imported late here and below, so that the other commands start quickly.
        from zathura_game.web import server

        server.open_in_browser()


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT_HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    db: Annotated[str | None, typer.Option(help="A SQLite file, by path or URL.")] = None,
) -> None:
    """Run the server alone."""
    from zathura_game.web import server

    server.serve(host, port, db)


@app.command()
def play(
    edition: Annotated[str | None, typer.Option(help=_EDITION_HELP)] = None,
    save: Annotated[Path | None, typer.Option(help="Keep the game in this file.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Carry on from this record.")] = None,
    house_rule: HouseRules = None,
    seed: Seed = None,
) -> None:
    """Play in the terminal. Enter alone takes every default."""
    rng = SystemRandom() if seed is None else Random(seed)
    if resume is None:
        box, rules = load_edition(edition or "standard"), _house_rules(house_rule)
        raise typer.Exit(terminal_game.play_new(box, rules, saving.choose_file(save, None), rng))
    if edition or house_rule:
        raise SetupError(
            "A resumed game keeps its own rules. Leave out --edition and --house-rule."
        )
    record = load_record(resume)
    raise typer.Exit(terminal_game.play_on(record, saving.choose_file(save, resume), rng))


@app.command()
def replay(file: Path, as_json: AsJson = False) -> None:
    """Tell a record's story or, with --json, print where it ends."""
    record = load_record(file)
    if as_json:
        print(json.dumps(record.game.summary()))
    else:
        story.tell_story(record)


@app.command()
def check(edition: Annotated[str, typer.Argument(help=_EDITION_HELP)]) -> None:
    """Validate an edition and describe it."""
    reports.describe_edition(load_edition(edition))


@app.command()
def simulate(
    edition: Annotated[str, typer.Option(help=_EDITION_HELP)] = "standard",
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
        house_rules=_house_rules(house_rule),
        seed=seed,
        jobs=jobs,
    )
    if as_json:
        print(json.dumps(dataclasses.asdict(figures)))
    else:
        reports.show_figures(figures)


def main() -> None:
    tolerate_any_encoding()
    try:
        app(prog_name="zathura-game")
    except ZathuraError as error:
        Screen(stderr=True).say(str(error), wrap=False)
        sys.exit(1)
