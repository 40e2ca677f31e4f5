"""What the worker processes do. Plain data goes in and comes out."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, Self

import segno
from pydantic_core import to_json

from zathura_game import presenter
from zathura_game.bots import find_bot
from zathura_game.documents import SectionT, validate
from zathura_game.files import parse_json
from zathura_game.match.match import is_finished
from zathura_game.match.seating import Seating
from zathura_game.match.setups import seating_for
from zathura_game.presenter.tabletop import box_of
from zathura_game.presenter.workshop import do_job
from zathura_game.presenter.workshop.answers import Job
from zathura_game.records import Record, parse_record, record_to_carry_on
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.server.bodies import OneEdition
from zathura_game.shelf.backups import Backup
from zathura_game.shelf.bounds import is_saved_edition, is_setting
from zathura_game.shelf.checks import set_aside
from zathura_game.words.catalogue import tr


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
    return validate(section, parse_json(data))


def qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="M").matrix]


def table_from_record(data: bytes, holder: str) -> NewTable:
    return NewTable.of(record_to_carry_on(data), holder)


def read_item(data: bytes) -> Backup:
    """An edition or a setting. A game comes only from a table or a backup."""
    value: Any = parse_json(data)
    if is_saved_edition(value) or is_setting(value):
        return {"items": [value], "set_aside": []}
    return {"items": [], "set_aside": [set_aside(value)]}


def check_edition(data: bytes) -> bytes:
    return to_json(presenter.checked_edition(data))


def box(data: bytes) -> bytes:
    return to_json(box_of(read_body(OneEdition, data).edition))


def workshop(job: Job, data: bytes) -> bytes:
    return to_json(do_job(job, data))


def trial(data: bytes, seconds: float) -> bytes:
    from zathura_game.presenter.workshop import jobs  # only a worker needs the simulator

    return to_json(jobs.trial(data, seconds))


def replay(data: bytes) -> bytes:
    return to_json(presenter.replay_of(_record(data)))


def recap(data: bytes) -> bytes:
    return to_json(presenter.recap_of(_record(data)))


@lru_cache(maxsize=8)  # every screen at a table asks about the same game
def chances(data: bytes) -> bytes:
    return to_json(presenter.chances_of(_record(data)))


def _record(data: bytes) -> Record:
    return parse_record(data, tr("That file"), max_moves=MOVE_CAP)
