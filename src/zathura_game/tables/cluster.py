"""Keeping in step with other server processes, through PostgreSQL's LISTEN and NOTIFY.

A note is "changed PROCESS TABLE", or "hello" or "here" followed by the same and the seated browsers
that are connected there. Notes are only hints: a poll finds whatever they miss.
"""

import asyncio
import itertools
import threading
from contextlib import closing, suppress
from weakref import WeakKeyDictionary

import psycopg

from zathura_game.errors import StoreError
from zathura_game.tables import reading
from zathura_game.tables.hall import Hall
from zathura_game.tables.store import CHANNEL, NOTIFY
from zathura_game.tables.table import Table
from zathura_game.tables.writing import Change

_POLL_SECONDS = 2
_POLLS_A_REPORT = 2


class Cluster:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._store = hall.store
        self._reported: WeakKeyDictionary[Table, frozenset[str]] = WeakKeyDictionary()
        hall.on_attendance = self._report_if_changed

    async def run(self) -> None:
        """Runs until cancelled."""
        stop = threading.Event()
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=[loop, stop], daemon=True).start()
        try:
            for polls in itertools.count():
                await asyncio.sleep(_POLL_SECONDS)
                with suppress(StoreError):
                    await self._poll(report=polls % _POLLS_A_REPORT == 0)
        finally:
            stop.set()

    async def _poll(self, report: bool) -> None:
        tables = list(self._hall.live.values())
        if not tables:
            return
        progress = await self._store.read(reading.progress, [table.id for table in tables])
        for table in tables:
            if table.is_behind(progress.get(table.id)):
                self._hall.run(table.refresh())
            table.take_attendance()
        if report:
            self._report("here", tables)

    def _listen(self, loop: asyncio.AbstractEventLoop, stop: threading.Event) -> None:
        while not stop.is_set():
            with suppress(psycopg.Error), closing(self._connect()) as connection:
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                for note in connection.notifies():
                    if stop.is_set():
                        return
                    loop.call_soon_threadsafe(self._hear, note.payload)
            stop.wait(1)

    def _connect(self) -> psycopg.Connection:
        engine = self._store.engine
        arguments, options = engine.dialect.create_connect_args(engine.url)
        return psycopg.connect(*arguments, **options)

    def _hear(self, note: str) -> None:
        verb, process, table_id, *browsers = note.split()
        table = self._hall.live.get(table_id)
        if table is None or process == self._store.process:
            return
        if verb == "changed":
            self._hall.run(table.refresh())
            return
        table.audience.hear(process, frozenset(browsers))
        table.take_attendance()
        if verb == "hello":
            self._report("here", [table])

    def _report_if_changed(self, table: Table) -> None:
        seated_here = table.audience.here() & table.present
        if self._reported.get(table) != seated_here:
            self._reported[table] = seated_here
            self._report("hello", [table])

    def _report(self, verb: str, tables: list[Table]) -> None:
        notes = [
            " ".join([verb, self._store.process, table.id, *table.audience.here() & table.present])
            for table in tables
        ]
        self._hall.run(self._store.write(Change(statements=[NOTIFY.bindparams(all=notes)])))
