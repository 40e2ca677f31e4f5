"""The record format: a whole game, finished or not, as JSON."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from zathura_game.editions import edition_to_dict
from zathura_game.errors import RecordError
from zathura_game.files import check_size, parse_json, read_file
from zathura_game.mistakes import Mistake
from zathura_game.players import Player
from zathura_game.rules.events import Event
from zathura_game.rules.game import Game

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


def load_record(path: str | os.PathLike[str]) -> Record:
    """Read a record from a file, and replay it."""
    try:
        data = read_file(Path(path), MAX_MEGABYTES)
    except Mistake as mistake:
        raise RecordError(mistake.describe(os.fspath(path))) from None
    return parse_record(data, os.fspath(path))


def parse_record(data: bytes, source: str, max_moves: int | None = None) -> Record:
    """As `load_record`, from bytes. `source` names them in an error.

    A game longer than `max_moves` is refused before any time is spent on its moves.
    """
    # Here and not above, so that keeping and writing a record never loads Pydantic.
    from zathura_game.records.schema import record_from_dict

    try:
        check_size(data, MAX_MEGABYTES)
        return record_from_dict(parse_json(data), max_moves)
    except Mistake as mistake:
        raise RecordError(mistake.describe(source)) from None
