"""The tables that one server process has in memory, and keeping them up to date."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom
from weakref import WeakValueDictionary

from zathura_game.errors import StoreError, ZathuraError
from zathura_game.presenter.protocol import Reaction
from zathura_game.server.codes import could_be_table_id
from zathura_game.server.limits import Allowances
from zathura_game.server.process.background import Background
from zathura_game.server.process.pacer import Pacer
from zathura_game.server.process.workers import Workers
from zathura_game.server.store import changes, queries
from zathura_game.server.store.changes import Change
from zathura_game.server.store.store import Store
from zathura_game.server.tables.table import ServerTable
from zathura_game.table.luck import Luck
from zathura_game.table.refusals import no_such_game

# Long enough for a reload or a change of network, and short enough not to strand a game.
HOST_GRACE_SECONDS = 15.0
POLL_SECONDS = 2.0
_SWEEP_SECONDS = 5 * 60


class TableRegistry:
    def __init__(self, store: Store, luck: Luck | None = None) -> None:
        self.store = store
        self.luck = luck or Luck(SystemRandom())
        self.pacer = Pacer()
        self.workers = Workers()
        self.background = Background()
        self.allowances = Allowances()
        # A table leaves memory as soon as no connection or request holds it.
        self.live: WeakValueDictionary[str, ServerTable] = WeakValueDictionary()
        # A `Cluster` sets these, to tell the other processes.
        self.on_attendance: Callable[[ServerTable], None] = lambda _: None
        self.on_reaction: Callable[[ServerTable, int, Reaction], None] = lambda *_: None
        self.on_wrong_code: Callable[[str], None] = lambda sender: None
        self._successions: dict[str, asyncio.Task[None]] = {}

    async def find(self, table_id: str) -> ServerTable:
        if (table := self.live.get(table_id)) is not None:
            return table
        if not could_be_table_id(table_id):
            raise no_such_game()
        seating = await self.store.read(queries.seating_of, table_id)
        if seating is None:
            raise no_such_game()
        return self.live.setdefault(table_id, ServerTable(table_id, seating, self))

    async def keep_up(self) -> None:
        """Runs until cancelled. It finds what others changed unheard, and moves still owed."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(StoreError):
                await self._poll()

    async def sweep(self) -> None:
        """Runs until cancelled."""
        while True:
            with suppress(ZathuraError):
                await self.store.write(Change(statements=changes.expire(time.time())))
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _poll(self) -> None:
        known = {table: table.progress for table in self.live.values()}
        if not known:
            return
        stored = await self.store.read(queries.progress, [table.id for table in known])
        for table, before in known.items():
            # A table that has moved meanwhile has just been checked by its own commit.
            if table.progress == before and table.needs_refresh(stored.get(table.id)):
                table.refresh_soon()

    def attendance_taken(self, table: ServerTable) -> None:
        self.on_attendance(table)
        self._mind_the_host(table)

    def _mind_the_host(self, table: ServerTable) -> None:
        if table.seating.heir(table.audience.present) is None:
            if succession := self._successions.pop(table.id, None):
                succession.cancel()
        elif table.id not in self._successions:
            self._successions[table.id] = self.background.start(self._replace_host(table))

    async def _replace_host(self, table: ServerTable) -> None:
        await asyncio.sleep(HOST_GRACE_SECONDS)
        del self._successions[table.id]
        try:
            await table.change(lambda s: replace(s, host=s.heir(table.audience.present) or s.host))
        except StoreError:
            self._mind_the_host(table)
