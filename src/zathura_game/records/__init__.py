"""The record format: a whole game, finished or not, as JSON."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from zathura_game.editions import check_fits_a_file, edition_to_dict
from zathura_game.errors import RecordError
from zathura_game.rules.edition import Edition
from zathura_game.rules.events import Event
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.validation.files import MEGABYTE, check_size, parse_json, path_text, read_file
from zathura_game.validation.mistakes import Mistake
from zathura_game.validation.players import Player, ShipColor
from zathura_game.words.catalogue import tr

FORMAT = 1
MAX_MEGABYTES = 5
_MAX_BYTES = MAX_MEGABYTES * MEGABYTE
_BACKUP = re.compile(rb'\W*kind\W+zathura-backup"')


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
        game = restarted(self.game)
        for move in self.game.moves:
            yield from game.play(move)

    def to_json(self) -> str:
        """Never more than `load_record` takes: on one line if need be, or else an error."""
        text = json.dumps(self._document(), ensure_ascii=False, indent=1) + "\n"
        if _size(text) > _MAX_BYTES:
            text = _compact(self._document())
        if _size(text) > _MAX_BYTES:
            raise RecordError(
                tr(
                    "This game cannot be saved, because its record would be over the limit of "
                    "{limit} MB.",
                    limit=MAX_MEGABYTES,
                )
            )
        return text

    def __reduce__(self) -> tuple[object, ...]:
        players = [(p.name, p.color.value, p.bot, p.face) for p in self.players]
        return unpickle_record, (self.game, players)

    def _document(self) -> dict[str, object]:
        faces = [player.face for player in self.players]
        return {
            "format": FORMAT,
            "players": self.names,
            "colors": [player.color for player in self.players],
            "bots": [player.bot for player in self.players],
            **({"faces": faces} if any(faces) else {}),
            "house_rules": self.game.house_rules,
            "moves": self.game.moves,
            "edition": edition_to_dict(self.game.edition),
        }


def new_record(edition: Edition, players: tuple[Player, ...], house_rules: Iterable[str]) -> Record:
    return Record(Game(edition, len(players), house_rules), players)


def restarted(game: Game) -> Game:
    return Game(game.edition, game.players, game.house_rules)


def unpickle_record(game: Game, players: list[tuple[str, str, str | None, str | None]]) -> Record:
    """Pickles name this function."""
    return Record(
        game, tuple(Player(name, ShipColor(color), *rest) for name, color, *rest in players)
    )


def load_record(path: str | os.PathLike[str]) -> Record:
    """Read a record from a file, and replay it."""
    source = path_text(path)
    try:
        data = read_file(source, MAX_MEGABYTES)
    except Mistake as mistake:
        raise RecordError(mistake.describe(source)) from None
    return parse_record(data, source)


def parse_record(data: bytes, source: str, max_moves: int | None = None) -> Record:
    """As `load_record`, from bytes. `source` names them in an error.

    A game longer than `max_moves` is refused before any time is spent on its moves.
    """
    # Here and not above, so that keeping and writing a record never loads Pydantic.
    from zathura_game.records.schema import record_from_dict

    try:
        if _BACKUP.match(data):
            raise Mistake(tr("This is a backup, and not a record. Restore it under Backup."))
        check_size(data, MAX_MEGABYTES)
        return record_from_dict(parse_json(data), max_moves)
    except Mistake as mistake:
        raise RecordError(mistake.describe(source)) from None


def record_to_carry_on(data: bytes) -> Record:
    """From a file that a page was given. Like any new game's, its edition must fit a file."""
    record = parse_record(data, tr("That file"), MOVE_CAP)
    check_fits_a_file(record.game.edition)
    check_room_to_finish(record)
    return record


def check_room_to_finish(record: Record) -> None:
    """Before a host carries a game on: however it goes, its record must still be one that loads."""
    game = record.game
    if game.actor is None:
        return
    longest = max(map(_size, [*game.edition.card_by_move, "token astronaut", "offer reprogram"]))
    to_come = max(0, MOVE_CAP - game.move_count) * (longest + len('"",'))
    if _size(_compact(record._document())) + to_come > _MAX_BYTES:
        raise RecordError(
            tr(
                "This game cannot be carried on here, because its record could grow past the "
                "limit of {limit} MB. You can still watch it.",
                limit=MAX_MEGABYTES,
            )
        )


def _compact(document: dict[str, object]) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
