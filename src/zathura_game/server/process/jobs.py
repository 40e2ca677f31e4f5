"""What the worker processes do. Plain data goes in and comes out."""

from dataclasses import dataclass
from random import Random
from typing import Any, Self

import segno
from pydantic_core import to_json

from zathura_game.bots import find_bot
from zathura_game.records import Record, record_to_carry_on
from zathura_game.rules.game import Game
from zathura_game.services import registry
from zathura_game.shelf.backups import Backup
from zathura_game.shelf.bounds import is_saved_edition, is_setting
from zathura_game.shelf.checks import set_aside
from zathura_game.table.match import is_finished
from zathura_game.table.seating import Seating
from zathura_game.table.setups import record_for, seating_for
from zathura_game.validation.documents import SectionT, validate
from zathura_game.validation.files import parse_json


@dataclass(frozen=True)
class NewTable:
    """Its moves are known to be legal, so it can be stored without a replay."""

    seating: Seating
    moves: list[str]
    finished: bool

    @classmethod
    def of(cls, record: Record, holder: str) -> Self:
        return cls(seating_for(record, holder), record.game.moves, is_finished(record.game))


def bots_move(bot: str, game: Game) -> str:
    return find_bot(bot)(game, Random())


def read_body(section: type[SectionT], data: bytes) -> SectionT:
    return validate(section, parse_json(data or b"{}"))


def qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="M").matrix]


def table_from_setup(data: bytes, holder: str) -> NewTable:
    return NewTable.of(record_for(parse_json(data)), holder)


def table_from_record(data: bytes, holder: str) -> NewTable:
    return NewTable.of(record_to_carry_on(data), holder)


def read_item(data: bytes) -> Backup:
    """An edition or a setting. A game comes only from a table or a backup."""
    value: Any = parse_json(data)
    if is_saved_edition(value) or is_setting(value):
        return {"items": [value], "set_aside": []}
    return {"items": [], "set_aside": [set_aside(value)]}


def serve(service: str, request: bytes, hurry: bool = False) -> bytes:
    return to_json(registry.call(service, request, hurry))
