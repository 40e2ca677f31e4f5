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
    from zathura_game.terminal.play import play_new, play_on
    from zathura_game.terminal.saving import choose_file

    rng = SystemRandom() if seed is None else Random(seed)
    with speaking(language_in(language)):
        save, resume = save and path_in(save), resume and path_in(resume)
        if resume is None:
            box, rules = edition_in(edition or "standard"), house_rules_in(house_rule)
            raise typer.Exit(play_new(box, rules, choose_file(save, None), rng))
        if edition or house_rule:
            raise SetupError(
                tr("A resumed game keeps its own rules. Leave out --edition and --house-rule.")
            )
        record = load_record(resume)
        try:
            bots_of(record.players)
        except SetupError as error:
            raise RecordError(f"{resume}: bots: {error}") from None
        raise typer.Exit(play_on(record, choose_file(save, resume), rng))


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
