"""The changes that the store can make."""

import json
import secrets
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from zathura_game.editions import edition_to_dict
from zathura_game.rules.edition import Edition
from zathura_game.server.codes import TABLE_CODE_SECONDS
from zathura_game.server.store import batches
from zathura_game.server.store.queries import Progress
from zathura_game.server.store.schema import entries, moves, probes, seats, sharers, shelves, tables
from zathura_game.table.seating import Seating

LOBBY_SECONDS = 24 * 60 * 60
_PROBE_BYTES = 8192
_PARTS_OF_A_TABLE = (moves, seats, sharers, shelves, entries)


class Conflict(Exception):
    """Someone else changed the table first."""


class Change(NamedTuple):
    """It happens whole or not at all, and only if the table is still as `expected`."""

    table_id: str | None = None
    expected: Progress | None = None
    statements: Sequence[sa.Executable] = ()
    moves: Sequence[str] = ()
    # For moves that were made elsewhere.
    played_at: float | None = None

    @property
    def first_move(self) -> int:
        return self.expected[1] if self.expected else 0


def apply(connection: sa.Connection, changes: Sequence[Change]) -> None:
    dialect = connection.dialect.name
    if expected := [(change.table_id, *change.expected) for change in changes if change.expected]:
        # Each table counts once, so two changes to one table cannot both pass.
        unchanged = connection.scalar(batches.count_unchanged(dialect), {"batch": expected})
        if unchanged != len(expected):
            raise Conflict
    for change in changes:
        for statement in change.statements:
            connection.execute(statement)
    played, now = defaultdict[float, list[object]](list), time.time()
    for change in changes:
        for number, move in enumerate(change.moves, change.first_move):
            played[change.played_at or now].append((change.table_id, number, move))
    for when, batch in played.items():
        connection.execute(batches.insert_moves(dialect), {"batch": batch, "now": when})


def create(
    table_id: str, seating: Seating, finished: bool = False, when: float | None = None
) -> list[sa.Executable]:
    fixed = {"id": table_id, "created_at": when or time.time(), "finished": finished}
    return [tables.insert().values(fixed | _columns(seating)), *_insert_seats(table_id, seating)]


def reseat(table_id: str, seating: Seating) -> list[sa.Executable]:
    return [
        tables.update().where(tables.c.id == table_id).values(_columns(seating)),
        *(part.delete().where(part.c.table_id == table_id) for part in (seats, sharers)),
        *_insert_seats(table_id, seating),
    ]


def note_stand_ins(table_id: str, stood_in: list[list[int]]) -> list[sa.Executable]:
    """For moves that were made elsewhere."""
    return [
        seats.update().filter_by(table_id=table_id, seat=seat, stand_in=False).values(stood_in=at)
        for seat, at in enumerate(stood_in)
    ]


def finish(table_id: str) -> list[sa.Executable]:
    """Its code ends with it, and losing that is a new version of the seating."""
    version = tables.c.version + sa.case((tables.c.code.is_(None), 0), else_=1)
    return [
        tables.update().filter_by(id=table_id).values(finished=True, code=None, version=version)
    ]


def delete(*table_ids: str) -> list[sa.Executable]:
    earlier = tables.update().where(tables.c.next_table.in_(table_ids))
    return [
        earlier.values(next_table=None, version=tables.c.version + 1),
        *_delete_where(tables.c.id.in_(table_ids)),
    ]


def expire(now: float) -> list[sa.Executable]:
    """Old lobbies go. An old game only gives up its code."""
    stale_code = tables.c.code.is_not(None) & (tables.c.created_at < now - TABLE_CODE_SECONDS)
    return [
        *_delete_where(~tables.c.started & (tables.c.created_at < now - LOBBY_SECONDS)),
        tables.update().where(stale_code).values(code=None, version=tables.c.version + 1),
    ]


def probe() -> list[sa.Executable]:
    """It changes no game, but needs the locks that any change does, and more room than a move."""
    locks = [each.delete().where(sa.false()) for each in (moves, seats, tables)]
    noise = {"id": secrets.token_hex(8), "noise": secrets.token_hex(_PROBE_BYTES)}
    return [*locks, probes.delete(), probes.insert().values(noise)]


def locking(ids: sa.Select[str]) -> sa.Executable:
    """In one order everywhere, against deadlocks. By id alone, SQLite would walk every table."""
    return ids.order_by(tables.c.created_at, tables.c.id).with_for_update()


def _delete_where(doomed: sa.ColumnElement[bool]) -> list[sa.Executable]:
    ids = sa.select(tables.c.id).where(doomed)
    return [
        locking(ids),  # so that no lobby starts meanwhile
        *(part.delete().where(part.c.table_id.in_(ids)) for part in _PARTS_OF_A_TABLE),
        tables.delete().where(doomed),
    ]


@lru_cache(maxsize=16)
def _document(edition: Edition) -> str:
    return json.dumps(edition_to_dict(edition))


def _columns(seating: Seating) -> dict[str, object]:
    return {
        "edition": _document(seating.edition),
        "house_rules": list(seating.house_rules),
        "started": seating.started,
        "version": seating.version,
        "host": seating.host,
        "next_table": seating.next_table,
        "code": seating.code,
        "barred": sorted(seating.barred),
    }


def _insert_seats(table_id: str, seating: Seating) -> list[sa.Executable]:
    shared: list[sa.Executable] = [sharers.insert().values((table_id, *p)) for p in seating.sharers]
    return shared + [
        seats.insert().values(
            table_id=table_id,
            seat=number,
            name=seat.player.name,
            color=seat.player.color.value,
            bot=seat.player.bot,
            face=seat.player.face,
            browser=seat.holder,
            stand_in=seat.stand_in,
            ticket=seat.ticket,
            ticket_expires=seat.ticket_expires,
            claims=seat.claims,
            stood_in=list(seat.stood_in),
        )
        for number, seat in enumerate(seating.seats)
    ]
