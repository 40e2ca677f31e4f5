"""Group commit: one thread writes everything that is waiting, in one transaction."""

import asyncio
import queue
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from time import perf_counter

from sqlalchemy.exc import OperationalError

from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.store.changes import Change

_CLOSING_SECONDS = 3
# The changes that come within this time share the timer that gives up on them. A timer for each
# would cost a tenth of the server's speed.
_SHARING_SECONDS = 0.1


class Writer:
    def __init__(
        self,
        transact: Callable[[Sequence[Change]], None],
        each_second: Callable[[], None],
        at_the_end: Callable[[], None],
    ) -> None:
        """All three are called in its own thread."""
        self._transact = transact
        self._each_second = each_second
        self._at_the_end = at_the_end
        self._waiting: queue.SimpleQueue[tuple[Change, asyncio.Future[None]] | None] = (
            queue.SimpleQueue()
        )
        self._recent: set[asyncio.Future[None]] = set()
        self._recent_until = -inf
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    async def commit(self, change: Change, patience: float) -> None:
        """Returns once the change is durable. Raises what the database raised, or TimeoutError."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[None] = loop.create_future()
        if (now := loop.time()) >= self._recent_until:
            self._recent, self._recent_until = set(), now + _SHARING_SECONDS
            loop.call_later(patience + _SHARING_SECONDS, _give_up, self._recent)
        recent = self._recent
        recent.add(done)
        self._waiting.put((change, done))
        try:
            await done
        finally:
            recent.remove(done)

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(_CLOSING_SECONDS)  # a silent database must not keep the process alive

    def _run(self) -> None:
        due = perf_counter() + 1
        while True:
            if (now := perf_counter()) >= due:
                self._each_second()
                now, due = perf_counter(), perf_counter() + 1
            try:
                entries = [self._waiting.get(timeout=due - now)]
            except queue.Empty:
                continue
            while not self._waiting.empty():
                entries.append(self._waiting.get())
            # What has been given up on was refused, and had better not happen after all.
            if batch := [entry for entry in entries if entry and not entry[1].done()]:
                changes, futures = zip(*batch, strict=True)
                errors = self._write(changes)
                with suppress(RuntimeError):  # the event loop has closed
                    futures[0].get_loop().call_soon_threadsafe(_settle, futures, errors)
            if None in entries:
                self._at_the_end()
                return

    def _write(self, changes: Sequence[Change]) -> list[Exception | None]:
        began = perf_counter()
        try:
            self._transact(changes)
        except Exception as error:
            # A database that is away or full would only fail each of them again, slowly.
            if len(changes) == 1 or isinstance(error, OperationalError):
                return [error] * len(changes)
            # One table's conflict must not fail another's move, so try each alone.
            return [self._write([change])[0] for change in changes]
        COUNTERS.on_commit(perf_counter() - began)
        return [None] * len(changes)


def _give_up(futures: set[asyncio.Future[None]]) -> None:
    _settle(list(futures), [TimeoutError() for _ in futures])


def _settle(futures: Sequence[asyncio.Future[None]], errors: Sequence[Exception | None]) -> None:
    for future, error in zip(futures, errors, strict=True):
        if future.done():
            continue
        if error is None:
            future.set_result(None)
        else:
            future.set_exception(error)
