"""What whoever runs a server can do to its games, whether or not it is running."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from zathura_game.errors import SetupError, StoreError
from zathura_game.presenter.answers import Listing
from zathura_game.server.codes import could_be_table_id
from zathura_game.server.store import bulk, changes, queries
from zathura_game.server.store.changes import Change
from zathura_game.server.store.database import open_database
from zathura_game.server.store.store import Store
from zathura_game.server.tables.admitting import issue_ticket
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.validation.mistakes import show

Result = TypeVar("Result")

_DAY_SECONDS = 24 * 60 * 60


def _with_tables(
    database: str | None, errand: Callable[[TableRegistry], Awaitable[Result]]
) -> Result:
    async def run() -> Result:
        with closing(Store(open_database(database, create=False))) as store:
            return await errand(TableRegistry(store))

    return asyncio.run(run())


async def _require(tables: TableRegistry, table_id: str) -> None:
    wanted = [table_id] if could_be_table_id(table_id) else []
    if not await tables.store.read(queries.progress, wanted):
        raise SetupError(f"There is no game {show(table_id)}. The games command lists them.")


@contextmanager
def _opened(database: str | None) -> Iterator[sa.Engine]:
    engine = open_database(database, create=False)
    try:
        yield engine
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise StoreError(f"The database failed ({cause}). Fix that, and try again.") from None
    finally:
        engine.dispose()


def list_games(database: str | None, limit: int | None = None) -> Iterator[Listing]:
    with _opened(database) as engine:
        yield from bulk.listings(engine, bulk.latest_first(engine, sa.true(), limit))


class OldGames:
    """They are chosen once, so that nothing goes which was not shown."""

    def __init__(self, engine: sa.Engine, wanted: sa.ColumnElement[bool]) -> None:
        self._engine = engine
        self._wanted = wanted
        self._ids = bulk.latest_first(engine, wanted)

    def listings(self) -> Iterator[Listing]:
        return bulk.listings(self._engine, self._ids)

    def delete(self) -> int:
        """The oldest first, and none that has been played since it was chosen."""
        return bulk.delete(self._engine, self._ids[::-1], self._wanted)


@contextmanager
def old_games(database: str | None, days: int, *, unfinished_too: bool) -> Iterator[OldGames]:
    wanted = bulk.idle_since(time.time() - days * _DAY_SECONDS, unfinished_too=unfinished_too)
    with _opened(database) as engine:
        yield OldGames(engine, wanted)


def reissue_seat(database: str | None, table_id: str, seat: int) -> str:
    """Returns the ticket."""

    async def reissue(tables: TableRegistry) -> str:
        await _require(tables, table_id)
        return await issue_ticket(await tables.find(table_id), [seat], None)

    return _with_tables(database, reissue)


def delete_game(database: str | None, table_id: str) -> None:
    async def delete(tables: TableRegistry) -> None:
        await _require(tables, table_id)
        await tables.store.write(Change(table_id, statements=changes.delete(table_id)))

    _with_tables(database, delete)
