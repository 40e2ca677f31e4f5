"""Changing a shelf. Each change is thought out again if another tab got there first."""

import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import sqlalchemy as sa

from zathura_game.server import limits
from zathura_game.server.process.workers import Arguments, Result
from zathura_game.server.store import shelves
from zathura_game.server.store.bulk import in_lots
from zathura_game.server.store.changes import Change, Conflict
from zathura_game.server.store.schema import shelves as shelf_rows
from zathura_game.server.store.schema import tables as table_rows
from zathura_game.server.store.shelves import Row
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.server.tables.table import too_busy
from zathura_game.shelf.items import with_marks
from zathura_game.table.refusals import Refusal, Why
from zathura_game.words.catalogue import tr

_TRIES = 8
_ROWS_A_COMMIT = 100


@dataclass(frozen=True)
class Shelf:
    tables: TableRegistry
    browser: str
    # What its address may still add to the database.
    room: Callable[[], limits.Allowance]
    # Each raises a refusal, or does nothing.
    require_welcome: Callable[[], Awaitable[None]]
    require_leave_to_open_tables: Callable[[], Awaitable[None]]

    async def write(self, statements: Sequence[sa.Executable]) -> None:
        await self.tables.store.write(Change(statements=statements))

    async def put(self, changed: Sequence[Row], before: Sequence[Row]) -> None:
        """Editions and settings, in place of any of `before` with their ids."""
        growth = await self.require_room(changed, before)
        self.room().spend(growth)
        await self.write(shelves.put(self.browser, changed))

    async def require_room(self, changed: Sequence[Row], before: Sequence[Row]) -> int:
        """Returns how many bytes they would add."""
        ids = {row.id for row in changed}
        replaced = [row for row in before if row.id in ids]
        growth = _size(changed) - _size(replaced)
        if growth <= 0:
            return 0
        count, size = await self.tables.store.read(shelves.room_taken, self.browser)
        if size + growth > limits.MAX_STRANGERS_SHELF_BYTES:
            await self.require_welcome()
        count += len(changed) - len(replaced)
        if size + growth > limits.MAX_SHELF_BYTES or count > limits.MAX_SHELF_ITEMS:
            full = tr("There is no room for more editions here. Delete some for good.")
            raise Refusal(Why.ILLEGAL, full)
        return growth


def _size(rows: Sequence[Row]) -> int:
    return sum(len(json.dumps(row.item, separators=(",", ":"))) for row in rows)


async def again_on_conflict(
    change: Callable[[*Arguments], Awaitable[Result]], *arguments: *Arguments
) -> Result:
    for _ in range(_TRIES):
        with suppress(Conflict):
            return await change(*arguments)
    raise too_busy()


async def mark(shelf: Shelf, marks: dict[str, list[str]], on: bool) -> None:
    """By the id of a table or of an edition. What is not on this shelf is passed over."""

    def rows_of(connection: sa.Connection, ids: Sequence[str]) -> dict[str, Row]:
        games = shelves.listings(connection, shelf.browser, table_rows.c.id.in_(ids))
        editions = (shelf_rows.c.kind == "edition") & shelf_rows.c.id.in_(ids)
        return shelves.game_rows(connection, shelf.browser, [game["id"] for game in games]) | {
            row.id: row for row in shelves.rows(connection, shelf.browser, editions)
        }

    async def mark_some(ids: Sequence[str]) -> None:
        rows = await shelf.tables.store.read(rows_of, ids)
        changed = [
            replace(row, item=row.item | {"hidden": hidden})
            for key, row in rows.items()
            if (hidden := with_marks(row.hidden, marks[key], on)) != sorted(row.hidden)
        ]
        if changed:
            await shelf.write(shelves.put(shelf.browser, changed))

    for ids in in_lots(list(marks), _ROWS_A_COMMIT):
        await again_on_conflict(mark_some, ids)
