"""The record format: a whole game, finished or not, as JSON."""

import difflib
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from zathura_game.documents import (
    Mistake,
    Section,
    check_size,
    one_of,
    parse_json,
    read_file,
    sized,
    validate,
)
from zathura_game.editions.schema import EditionSection, edition_to_dict
from zathura_game.errors import IllegalMove, RecordError
from zathura_game.players import Name, Player, ShipColor
from zathura_game.rules.events import Event
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Game
from zathura_game.rules.house_rules import HouseRule

FORMAT = 1
MAX_MEGABYTES = 5


@dataclass(frozen=True)
class Record:
    """A game and who plays it."""

    game: Game
    players: tuple[Player, ...]

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def events(self) -> Iterator[Event]:
        """All that has happened, from the first move on."""
        game = Game(self.game.edition, self.game.players, self.game.house_rules)
        for move in self.game.moves:
            yield from game.play(move)

    def to_json(self) -> str:
        document = {
            "format": FORMAT,
            "players": self.names,
            "colors": [player.color for player in self.players],
            "bots": [player.bot for player in self.players],
            "house_rules": self.game.house_rules,
            "moves": self.game.moves,
            "edition": edition_to_dict(self.game.edition),
        }
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _tidy_move(typed: str) -> str:
    verb, *rest = typed.split() or [""]
    verb = verb.lower()
    return " ".join([verb, *(rest if verb == "card" else map(str.lower, rest))])


_ONE_A_SEAT = sized(MIN_PLAYERS, MAX_PLAYERS, "players")


class _RecordSection(Section):
    newest_format = FORMAT

    format: int
    edition: EditionSection
    house_rules: Annotated[list[Annotated[str, one_of(HouseRule)]], Field(fail_fast=True)] = []
    players: Annotated[list[Name], _ONE_A_SEAT]
    colors: Annotated[list[Annotated[ShipColor, one_of(ShipColor)]], _ONE_A_SEAT] = []
    bots: Annotated[list[str | None], _ONE_A_SEAT] = []
    moves: Annotated[list[Annotated[str, AfterValidator(_tidy_move)]], Field(fail_fast=True)]

    @model_validator(mode="after")
    def _one_entry_a_player(self) -> Self:
        for key, entries in {"colors": len(self.colors), "bots": len(self.bots)}.items():
            if entries not in (0, len(self.players)):
                raise Mistake(f"has {entries} entries. Give it one for each player.", key)
        return self

    def to_record(self) -> Record:
        game = Game(self.edition.to_edition(), len(self.players), self.house_rules)
        for index, move in enumerate(self.moves):
            try:
                game.play(move)
            except IllegalMove as error:
                cure = "Correct this move, or remove it and all after it."
                if close := difflib.get_close_matches(move[:200], game.legal_moves(), 1, 0.8):
                    cure = f"Did you mean '{close[0]}'?"
                raise Mistake(f"{error} {cure}", f"move {index + 1}") from None
        colors = self.colors or list(ShipColor)
        bots = [bot.strip().lower() if bot else None for bot in self.bots] or [None] * game.players
        return Record(game, tuple(map(Player, self.players, colors, bots)))


def load_record(path: str | os.PathLike[str]) -> Record:
    """Read a record from a file, and replay it."""
    try:
        data = read_file(Path(path), MAX_MEGABYTES)
    except Mistake as mistake:
        raise RecordError(mistake.describe(os.fspath(path))) from None
    return parse_record(data, os.fspath(path))


def parse_record(data: bytes, source: str) -> Record:
    """As `load_record`, from bytes. `source` names them in an error."""
    try:
        check_size(data, MAX_MEGABYTES)
        return validate(_RecordSection, parse_json(data)).to_record()
    except Mistake as mistake:
        raise RecordError(mistake.describe(source)) from None
