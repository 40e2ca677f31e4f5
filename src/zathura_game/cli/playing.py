"""The commands that play and replay in the terminal."""

import json
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from zathura_game import RecordError, SetupError, load_record
from zathura_game.bots import bots_of
from zathura_game.cli.language import Language, language_in
from zathura_game.cli.options import (
    EDITION_HELP,
    AsJson,
    HouseRules,
    Seed,
    edition_in,
    house_rules_in,
    path_in,
)
from zathura_game.words.catalogue import ENGLISH, speaking, tr


def play(
    edition: Annotated[str | None, typer.Option(help=EDITION_HELP)] = None,
    save: Annotated[Path | None, typer.Option(help="Keep the game in this file.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Carry on from this record.")] = None,
    house_rule: HouseRules = None,
    seed: Seed = None,
    language: Language = ENGLISH,
) -> None:
    """Play in the terminal. Enter alone takes every default."""
    with speaking(language_in(language)):
        _play(edition, save, resume, house_rule, SystemRandom() if seed is None else Random(seed))


def _play(
    edition: str | None,
    save: Path | None,
    resume: Path | None,
    house_rule: list[str] | None,
    rng: Random,
) -> None:
    from zathura_game.terminal import play as terminal_game
    from zathura_game.terminal import saving

    save, resume = save and path_in(save), resume and path_in(resume)
    if resume is None:
        box, rules = edition_in(edition or "standard"), house_rules_in(house_rule)
        raise typer.Exit(terminal_game.play_new(box, rules, saving.choose_file(save, None), rng))
    if edition or house_rule:
        raise SetupError(
            tr("A resumed game keeps its own rules. Leave out --edition and --house-rule.")
        )
    record = load_record(resume)
    try:
        bots_of(record.players)
    except SetupError as error:
        raise RecordError(f"{resume}: bots: {error}") from None
    raise typer.Exit(terminal_game.play_on(record, saving.choose_file(save, resume), rng))


def replay(file: Path, as_json: AsJson = False, language: Language = ENGLISH) -> None:
    """Tell a record's story or, with --json, print where it ends."""
    from zathura_game.terminal import story

    with speaking(language_in(language)):
        record = load_record(path_in(file))
        if as_json:
            print(json.dumps(record.game.summary()))
        else:
            story.tell_story(record)


COMMANDS = (play, replay)
