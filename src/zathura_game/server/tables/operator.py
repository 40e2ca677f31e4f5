"""What whoever runs a server can do to its games, whether or not it is running."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TypeVar

from zathura_game.errors import SetupError
from zathura_game.server.store import reading, writing
from zathura_game.server.store.database import open_database
from zathura_game.server.store.store import Store
from zathura_game.server.store.writing import Change
from zathura_game.server.tables.hall import Hall

Result = TypeVar("Result")


def _in_hall(database: str | None, errand: Callable[[Hall], Awaitable[Result]]) -> Result:
    async def run() -> Result:
        with closing(Store(open_database(database, create=False))) as store:
            return await errand(Hall(store))

    return asyncio.run(run())


async def _require(hall: Hall, table_id: str) -> None:
    if not await hall.store.read(reading.progress, [table_id]):
        raise SetupError(f"There is no game {table_id}. The games command lists them.")


def list_games(database: str | None) -> list[reading.Listing]:
    return _in_hall(database, lambda hall: hall.store.read(reading.every_game))


def reissue_seat(database: str | None, table_id: str, seat: int) -> str:
    """Returns the ticket."""

    async def reissue(hall: Hall) -> str:
        await _require(hall, table_id)
        return await hall.issue_ticket(await hall.find(table_id), [seat], None)

    return _in_hall(database, reissue)


def delete_game(database: str | None, table_id: str) -> None:
    async def delete(hall: Hall) -> None:
        await _require(hall, table_id)
        await hall.store.write(Change(table_id, statements=writing.delete(table_id)))

    _in_hall(database, delete)
