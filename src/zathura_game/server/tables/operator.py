"""What whoever runs a server can do to its games, whether or not it is running."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager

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

_DAY_SECONDS = 24 * 60 * 60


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


async def reissue_seat(database: str | None, table_id: str, seat: int) -> str:
    """Returns the ticket."""
    async with _store_that_has(database, table_id) as store:
        return await issue_ticket(await TableRegistry(store).find(table_id), [seat], None)


async def delete_game(database: str | None, table_id: str) -> None:
    async with _store_that_has(database, table_id) as store:
        await store.write(Change(table_id, statements=changes.delete(table_id)))


@asynccontextmanager
async def _store_that_has(database: str | None, table_id: str) -> AsyncIterator[Store]:
    with closing(Store(open_database(database, create=False))) as store:
        wanted = [table_id] if could_be_table_id(table_id) else []
        if not await store.read(queries.progress, wanted):
            raise SetupError(f"There is no game {show(table_id)}. The games command lists them.")
        yield store
