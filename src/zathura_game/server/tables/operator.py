"""What whoever runs a server can do to its games, whether or not it is running."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TypeVar

from zathura_game.errors import SetupError
from zathura_game.mistakes import show
from zathura_game.server.store import reading, writing
from zathura_game.server.store.database import open_database
from zathura_game.server.store.store import Store
from zathura_game.server.store.writing import Change
from zathura_game.server.tables.admitting import issue_ticket
from zathura_game.server.tables.codes import could_be_table_id
from zathura_game.server.tables.registry import TableRegistry

Result = TypeVar("Result")


def _with_tables(
    database: str | None, errand: Callable[[TableRegistry], Awaitable[Result]]
) -> Result:
    async def run() -> Result:
        with closing(Store(open_database(database, create=False))) as store:
            return await errand(TableRegistry(store))

    return asyncio.run(run())


async def _require(tables: TableRegistry, table_id: str) -> None:
    wanted = [table_id] if could_be_table_id(table_id) else []
    if not await tables.store.read(reading.progress, wanted):
        raise SetupError(f"There is no game {show(table_id)}. The games command lists them.")


def list_games(database: str | None) -> list[reading.Listing]:
    return _with_tables(database, lambda tables: tables.store.read(reading.every_game))


def reissue_seat(database: str | None, table_id: str, seat: int) -> str:
    """Returns the ticket."""

    async def reissue(tables: TableRegistry) -> str:
        await _require(tables, table_id)
        return await issue_ticket(await tables.find(table_id), [seat], None)

    return _with_tables(database, reissue)


def delete_game(database: str | None, table_id: str) -> None:
    async def delete(tables: TableRegistry) -> None:
        await _require(tables, table_id)
        await tables.store.write(Change(table_id, statements=writing.delete(table_id)))

    _with_tables(database, delete)
