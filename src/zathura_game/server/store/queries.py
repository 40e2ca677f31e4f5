"""The store's queries."""

import json
import time
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from zathura_game.editions import edition_from_dict
from zathura_game.errors import StoreError
from zathura_game.presenter.answers import Listing
from zathura_game.presenter.presenter import player_message
from zathura_game.rules.edition import Edition
from zathura_game.server.store.schema import moves, seats, sharers, tables
from zathura_game.table.seating import Seat, Seating
from zathura_game.validation.players import Player, ShipColor, is_face
from zathura_game.words.catalogue import tr

# A table's version, and its number of moves.
Progress = tuple[int, int]

_COLORS = {color.value: color for color in ShipColor}
_ITS_MOVES = moves.c.table_id == tables.c.id
# Moves are numbered from 0 without gaps, so the primary key alone can count them.
MOVE_COUNT = sa.func.coalesce(
    sa.select(sa.func.max(moves.c.number) + 1).where(_ITS_MOVES).scalar_subquery(), 0
)
_PROGRESS = sa.select(tables.c.id, tables.c.version, MOVE_COUNT).where(
    tables.c.id.in_(sa.bindparam("ids", expanding=True))
)
LAST_PLAYED = sa.func.coalesce(
    sa.select(moves.c.played_at)
    .where(_ITS_MOVES)
    .order_by(moves.c.number.desc())
    .limit(1)
    .scalar_subquery(),
    tables.c.created_at,
)


class Rewound(Exception):
    """Less is stored than was, as after a restore or a switch to a replica."""


@dataclass(frozen=True)
class Latest:
    """The last of a run of games."""

    id: str
    finished: bool


class Damaged(StoreError):
    """What is stored of one game cannot be played."""


def damaged(cause: Exception) -> Damaged:
    return Damaged(tr("This saved game is damaged: {cause}", cause=cause))


def seating_of(connection: sa.Connection, table_id: str) -> Seating | None:
    return _seating(connection, table_id) if progress(connection, [table_id]) else None


def news(
    connection: sa.Connection, table_id: str, known: Seating | None, moves_known: int
) -> tuple[Seating, list[str]] | None:
    """The table's seating, and the moves after those that are known."""
    stored = progress(connection, [table_id])
    if not stored:
        return None
    version, count = stored[table_id]
    if count < moves_known or (known and version < known.version):
        raise Rewound
    seating = known if known and known.version == version else _seating(connection, table_id)
    if count == moves_known:
        return seating, []
    later = (moves.c.table_id == table_id) & (moves.c.number >= moves_known)
    played = connection.scalars(sa.select(moves.c.move).where(later).order_by(moves.c.number))
    return seating, list(played)


def progress(connection: sa.Connection, table_ids: Collection[str]) -> dict[str, Progress]:
    rows = connection.execute(_PROGRESS, {"ids": list(table_ids)})
    return {table_id: (version, count) for table_id, version, count in rows}


def table_with_code(connection: sa.Connection, code: str, opened_since: float) -> str | None:
    of_use = (tables.c.code == code) & ~tables.c.finished & (tables.c.created_at > opened_since)
    found: str | None = connection.scalar(sa.select(tables.c.id).where(of_use))
    return found


def table_with_ticket(connection: sa.Connection, ticket: str) -> str | None:
    valid = (seats.c.ticket == ticket) & (seats.c.ticket_expires > time.time())
    found: str | None = connection.scalar(sa.select(seats.c.table_id).where(valid))
    return found


def holds_a_seat(connection: sa.Connection, holder: str) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(is_kept_by(holder)))))


def latest(connection: sa.Connection, table_id: str) -> Latest | None:
    """Follows each table to its next."""
    link = sa.select(tables.c.id, tables.c.finished, tables.c.next_table)
    chain = link.where(tables.c.id == table_id).cte(recursive=True)
    chain = chain.union(link.join(chain, tables.c.id == chain.c.next_table))
    last = connection.execute(chain.select().where(chain.c.next_table.is_(None))).first()
    return Latest(last.id, last.finished) if last else None


def is_kept_by(browser: str) -> sa.ColumnElement[bool]:
    """Of a table: the browser holds a seat there, or shares one."""
    held = sa.select(seats.c.table_id).where(seats.c.browser == browser)
    shared = sa.select(sharers.c.table_id).where(sharers.c.browser == browser)
    return tables.c.id.in_(held.union_all(shared))


def every_game(connection: sa.Connection) -> list[Listing]:
    return listings(connection, sa.true())


def listings(connection: sa.Connection, wanted: sa.ColumnElement[bool]) -> list[Listing]:
    """The most recently played first, without the marks of any browser's shelf."""
    rows = connection.execute(
        sa.select(
            seats,
            tables.c.started,
            tables.c.finished,
            MOVE_COUNT.label("moves"),
            LAST_PLAYED.label("last_played"),
        )
        .join_from(tables, seats)
        .where(wanted)
        .order_by(sa.desc("last_played"), seats.c.seat)
    )
    found: dict[str, Listing] = {}
    for row in rows:
        listing: Listing = {
            "id": row.table_id,
            "players": [],
            "moves": row.moves,
            "last_played": row.last_played,
            "started": row.started,
            "finished": row.finished,
            "hidden": [],
            "came_from": None,
        }
        found.setdefault(row.table_id, listing)["players"].append(player_message(_player(row)))
    return list(found.values())


@lru_cache(maxsize=16)
def edition_in(document: str) -> Edition:
    """Cached, so that the tables of one edition share it."""
    return edition_from_dict(json.loads(document))


def _player(row: Any) -> Player:
    face = row.face if is_face(row.face) else None
    return Player(row.name, _COLORS.get(row.color, ShipColor.RED), row.bot, face)


def _seating(connection: sa.Connection, table_id: str) -> Seating:
    sitting = seats.select().where(seats.c.table_id == table_id).order_by(seats.c.seat)
    sharing = sharers.select().where(sharers.c.table_id == table_id)
    try:
        table = connection.execute(tables.select().where(tables.c.id == table_id)).one()
        return Seating(
            edition=edition_in(table.edition),
            house_rules=tuple(table.house_rules),
            seats=tuple(
                Seat(
                    _player(s),
                    s.browser,
                    s.stand_in,
                    s.ticket,
                    s.ticket_expires,
                    s.claims,
                    tuple(s.stood_in),
                )
                for s in connection.execute(sitting)
            ),
            host=table.host,
            started=table.started,
            code=table.code,
            next_table=table.next_table,
            version=table.version,
            barred=frozenset(table.barred),
            sharers=frozenset((row.browser, row.holder) for row in connection.execute(sharing)),
        )
    except (ValueError, TypeError) as error:
        raise damaged(error) from error
