"""Keeping in step with other server processes, through PostgreSQL's LISTEN and NOTIFY.

A note is "changed PROCESS TABLE", or "hello" or "here" followed by the same and the seats' holders
and TVs that are connected there, or "react" followed by the same, a seat and a reaction. "guessed
PROCESS SENDER" tells of a wrong code. Notes are only hints: the registry's poll finds any change
that they miss.
"""

import asyncio
import threading
from contextlib import closing, suppress
from weakref import WeakKeyDictionary

import psycopg

from zathura_game.errors import StoreError
from zathura_game.presenter.protocol import Reaction
from zathura_game.server.limits import WRONG_CODES
from zathura_game.server.store.changes import Change
from zathura_game.server.store.store import CHANNEL, NOTIFY
from zathura_game.server.tables.elsewhere import REPORT_SECONDS
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.server.tables.table import ServerTable


class Cluster:
    def __init__(self, tables: TableRegistry) -> None:
        self._tables = tables
        self._store = tables.store
        self._reported: WeakKeyDictionary[ServerTable, frozenset[str]] = WeakKeyDictionary()
        tables.on_attendance = self._report_if_changed
        tables.on_reaction = self._pass_on
        tables.on_wrong_code = self._tell_of_guess

    async def run(self) -> None:
        """Runs until cancelled."""
        stop = threading.Event()
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=[loop, stop], daemon=True).start()
        try:
            while True:
                await asyncio.sleep(REPORT_SECONDS / 3)
                # Only once a report has gone through: with the database away, nobody is heard.
                with suppress(StoreError):
                    await self._report("here", list(self._tables.live.values()))
                    self._take_attendance()
        finally:
            stop.set()

    def _take_attendance(self) -> None:
        for table in list(self._tables.live.values()):
            table.take_attendance()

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
        verb, process, about, *details = note.split()
        if process == self._store.process:
            return
        if verb == "guessed":
            self._tables.allowances.of(about, WRONG_CODES).charge(1)
            return
        if (table := self._tables.live.get(about)) is None:
            return
        if verb == "changed":
            table.refresh_soon()
            return
        if verb == "react":
            table.audience.show_reaction(int(details[0]), Reaction(details[1]))
            return
        table.elsewhere.hear(process, frozenset(details))
        table.take_attendance()
        if verb == "hello":
            self._tables.background.start(self._report("here", [table]))

    def _report_if_changed(self, table: ServerTable) -> None:
        seated_here = _seated_here(table)
        if self._reported.get(table) != seated_here:
            self._reported[table] = seated_here
            self._tables.background.start(self._report("hello", [table]))

    async def _report(self, verb: str, tables: list[ServerTable]) -> None:
        notes = [
            " ".join([verb, self._store.process, table.id, *_seated_here(table)])
            for table in tables
        ]
        await self._notify(notes)

    def _pass_on(self, table: ServerTable, seat: int, reaction: Reaction) -> None:
        note = f"react {self._store.process} {table.id} {seat} {reaction}"
        self._tables.background.start(self._notify([note]))

    def _tell_of_guess(self, sender: str) -> None:
        self._tables.background.start(self._notify([f"guessed {self._store.process} {sender}"]))

    async def _notify(self, notes: list[str]) -> None:
        if notes:
            await self._store.write(Change(statements=[NOTIFY.bindparams(all=notes)]))


def _seated_here(table: ServerTable) -> frozenset[str]:
    return table.audience.here() & table.audience.present | table.audience.tvs_here()
