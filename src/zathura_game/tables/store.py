"""Games, kept in the database. Each is its edition, house rules, seats and moves."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from zathura_game.editions import edition_from_dict, edition_to_dict
from zathura_game.errors import StoreError
from zathura_game.players import Player, ShipColor
from zathura_game.records import Record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MOVE_CAP, Game, replay
from zathura_game.tables.schema import moves, seats, tables
from zathura_game.tables.writer import Writer

Result = TypeVar("Result")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class StoredTable:
    record: Record
    # Who holds each seat: a browser, or None for a bot.
    browsers: tuple[str | None, ...]


@dataclass(frozen=True)
class Listing:
    """An unfinished game, as the start page shows it."""

    id: str
    players: list[Player]
    moves: int
    last_played: float


@dataclass(frozen=True)
class _Change:
    statements: Sequence[sa.Executable] = ()
    move_rows: Sequence[dict[str, object]] = ()


def is_finished(game: Game) -> bool:
    return game.actor is None or game.move_count >= MOVE_CAP


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine, _apply)

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()

    async def create(self, record: Record, browser: str) -> str:
        """Make a table at which `browser` holds every human seat, and return its id."""
        table_id, game = secrets.token_hex(8), record.game
        table = tables.insert().values(
            id=table_id,
            edition=json.dumps(edition_to_dict(game.edition)),
            house_rules=game.house_rules,
            created_at=time.time(),
            finished=is_finished(game),
        )
        seat_rows = [
            {
                "table_id": table_id,
                "seat": seat,
                "name": player.name,
                "color": player.color.value,
                "bot": player.bot,
                "browser": None if player.bot else browser,
                "abandoned": False,
            }
            for seat, player in enumerate(record.players)
        ]
        statements = [table, seats.insert().values(seat_rows)]
        await self._write(_Change(statements, _move_rows(table_id, 0, game.moves)))
        return table_id

    async def append(self, table_id: str, first: int, played: list[str], finished: bool) -> None:
        """Add moves, numbered from `first`. It fails if that number is taken."""
        finish = (
            [tables.update().where(tables.c.id == table_id).values(finished=True)]
            if finished
            else []
        )
        await self._write(_Change(finish, _move_rows(table_id, first, played)))

    async def set_abandoned(self, table_id: str, browser: str, abandoned: bool) -> None:
        mine = (seats.c.table_id == table_id) & (seats.c.browser == browser)
        await self._write(_Change([seats.update().where(mine).values(abandoned=abandoned)]))

    async def load(self, table_id: str) -> StoredTable | None:
        return await self._read(lambda connection: _load(connection, table_id))

    async def unfinished(self, browser: str) -> list[Listing]:
        """This browser's games, the most recently played first."""
        return await self._read(lambda connection: _unfinished(connection, browser))

    async def _write(self, change: _Change) -> None:
        with _explained("That could not be saved, so it did not happen. Is the disk full?"):
            await self._writer.commit(change)

    async def _read(self, query: Callable[[sa.Connection], Result]) -> Result:
        def run() -> Result:
            with self._engine.connect() as connection:
                return query(connection)

        with _explained("The saved games cannot be read just now."):
            return await asyncio.to_thread(run)


@contextmanager
def _explained(message: str) -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        _log.warning("Database: %s", getattr(error, "orig", error))
        raise StoreError(f"{message} Please try again.") from error


def _apply(connection: sa.Connection, changes: Sequence[_Change]) -> None:
    for change in changes:
        for statement in change.statements:
            connection.execute(statement)
    if rows := [row for change in changes for row in change.move_rows]:
        connection.execute(moves.insert(), rows)


def _move_rows(table_id: str, first: int, played: list[str]) -> list[dict[str, object]]:
    now = time.time()
    return [
        {"table_id": table_id, "number": number, "move": move, "played_at": now}
        for number, move in enumerate(played, first)
    ]


@lru_cache(maxsize=16)
def _edition(document: str) -> Edition:
    """Cached, so that the tables of one edition share it."""
    return edition_from_dict(json.loads(document))


def _player(row: sa.Row[*tuple[object, ...]]) -> Player:
    return Player(row.name, ShipColor(row.color), row.bot)


def _load(connection: sa.Connection, table_id: str) -> StoredTable | None:
    table = connection.execute(tables.select().where(tables.c.id == table_id)).first()
    if table is None:
        return None
    seated = connection.execute(
        seats.select().where(seats.c.table_id == table_id).order_by(seats.c.seat)
    ).all()
    played = connection.scalars(
        sa.select(moves.c.move).where(moves.c.table_id == table_id).order_by(moves.c.number)
    ).all()
    try:
        game = replay(_edition(table.edition), len(seated), table.house_rules, played)
        players = tuple(map(_player, seated))
    except ValueError as error:
        raise StoreError(f"This saved game is damaged: {error}") from error
    return StoredTable(Record(game, players), tuple(row.browser for row in seated))


def _unfinished(connection: sa.Connection, browser: str) -> list[Listing]:
    mine = sa.select(seats.c.table_id).where((seats.c.browser == browser) & ~seats.c.abandoned)
    its_moves = moves.c.table_id == tables.c.id
    last_move = sa.select(sa.func.max(moves.c.played_at)).where(its_moves).scalar_subquery()
    rows = connection.execute(
        sa.select(
            seats,
            sa.select(sa.func.count()).where(its_moves).scalar_subquery().label("moves"),
            sa.func.coalesce(last_move, tables.c.created_at).label("last_played"),
        )
        .join_from(tables, seats)
        .where(tables.c.id.in_(mine) & ~tables.c.finished)
        .order_by(sa.desc("last_played"), seats.c.seat)
    )
    listings: dict[str, Listing] = {}
    for row in rows:
        listing = Listing(row.table_id, [], row.moves, row.last_played)
        listings.setdefault(row.table_id, listing).players.append(_player(row))
    return list(listings.values())
