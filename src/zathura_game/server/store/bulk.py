"""Listing and deleting games by the thousand, a few at a time, while a server plays on."""

import time
from collections.abc import Iterator, Sequence

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from zathura_game.presenter.answers import Listing
from zathura_game.server.store import changes, postgresql, queries
from zathura_game.server.store.schema import tables

_LISTED_AT_A_TIME = 500
_DELETED_AT_A_TIME = 25
_TRIES_AT_THE_LOCK = 15
# SQLite's other writers look again this often at first, and so are sure of their turn.
_LEAST_PAUSE_SECONDS = 0.025


def idle_since(when: float, *, unfinished_too: bool) -> sa.ColumnElement[bool]:
    kind = tables.c.started if unfinished_too else tables.c.finished
    return kind & (when > queries.LAST_PLAYED)


def latest_first(
    engine: sa.Engine, wanted: sa.ColumnElement[bool], limit: int | None = None
) -> Sequence[str]:
    """Only ids, which are small. The rest is read as it is needed."""
    ids = sa.select(tables.c.id).where(wanted).order_by(queries.LAST_PLAYED.desc()).limit(limit)
    with engine.connect() as connection:
        postgresql.allow_long_work(connection)
        return connection.scalars(ids).all()


def listings(engine: sa.Engine, ids: Sequence[str]) -> Iterator[Listing]:
    """No transaction is open between them, so whoever reads may take all day."""
    for some in in_lots(ids, _LISTED_AT_A_TIME):
        with engine.connect() as connection:
            found = queries.listings(connection, tables.c.id.in_(some))
        yield from found


def delete(engine: sa.Engine, ids: Sequence[str], if_still: sa.ColumnElement[bool]) -> int:
    """Each game goes whole or stays whole. Returns how many went."""
    deleted = 0
    for some in in_lots(ids, _DELETED_AT_A_TIME):
        for tries_left in reversed(range(_TRIES_AT_THE_LOCK)):
            began = time.monotonic()
            try:
                deleted += _delete_some(engine, some, if_still)
                break
            except OperationalError as error:
                if not (tries_left and _is_locked(error)):
                    raise
        time.sleep(max(_LEAST_PAUSE_SECONDS, time.monotonic() - began))
    return deleted


def _delete_some(engine: sa.Engine, ids: Sequence[str], if_still: sa.ColumnElement[bool]) -> int:
    chosen = sa.select(tables.c.id).where(tables.c.id.in_(ids))
    with engine.execution_options(writing=True).begin() as connection:
        # Lock first and look second, so that a game which has just been played stays.
        connection.execute(changes.locking(chosen))
        doomed = connection.scalars(chosen.where(if_still)).all()
        for statement in changes.delete(*doomed):
            connection.execute(statement)
    return len(doomed)


def _is_locked(error: OperationalError) -> bool:
    return "lock" in str(error.orig)  # both databases say so, for a wait and for a deadlock


def in_lots(ids: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (ids[start : start + size] for start in range(0, len(ids), size))
