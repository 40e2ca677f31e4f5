"""Work that cannot be sliced goes to other processes. In a thread, it would hold the GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from zathura_game.errors import ZathuraError
from zathura_game.server.limits import MAX_JOBS_WAITING, MAX_WAITING_BYTES
from zathura_game.table.refusals import Refusal, Why
from zathura_game.words.catalogue import current_language, speaking, tr

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_MOST_WORKERS = 4

_log = logging.getLogger(__name__)


class WorkerLost(ZathuraError):
    """Its process died, or could not be started."""


class _Line:
    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.length = 0


class WorkerPool:
    """No process is started until there is a job for it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pool: ProcessPoolExecutor | None = None
        # The jobs that are running or queued.
        self.waiting = 0
        self._waiting_bytes = 0
        self._lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()

    async def run(
        self, job: Callable[[*Arguments], Result], *arguments: *Arguments, sender: str | None = None
    ) -> Result:
        """In the caller's language. A job must not return a `Game`: unpickling one replays it.

        A `sender` has one job in the pool at a time, so that addresses take turns.
        """
        size = sum(len(each) for each in arguments if isinstance(each, bytes))
        line = self._lines.setdefault(sender, _Line()) if sender else _Line()
        if self._waiting_bytes + size > MAX_WAITING_BYTES or line.length >= MAX_JOBS_WAITING:
            raise Refusal(Why.TOO_FAST, _not_just_now())
        self.waiting += 1
        self._waiting_bytes += size
        line.length += 1
        try:
            async with line.turn:
                return await self._submit(job, arguments)
        finally:
            self.waiting -= 1
            self._waiting_bytes -= size
            line.length -= 1

    async def _submit(self, job: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
        pool = self._pool
        try:
            pool = self._pool = pool or _new_pool(self._size)
            return await asyncio.wrap_future(pool.submit(_do, current_language(), job, arguments))
        except (BrokenExecutor, OSError) as error:
            _log.warning("A worker process was lost: %s", error)
            if pool is self._pool:
                self._pool = None
            raise WorkerLost(_not_just_now()) from error

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


class Workers:
    """Two pools, so that no bot's move and no page waits behind trial games."""

    def __init__(self) -> None:
        self.short = WorkerPool(max(2, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1)))
        self.long = WorkerPool(1)

    def close(self) -> None:
        self.short.close()
        self.long.close()


def _not_just_now() -> str:
    return tr("That could not be done just now. Please try again.")


def _new_pool(size: int) -> ProcessPoolExecutor:
    # Not forked, or a worker would keep the server's port and sockets open.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker)


def _do(language: str, job: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
    with speaking(language):
        return job(*arguments)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's business
    if hasattr(os, "nice"):
        os.nice(5)  # when cores are short, people's moves come first
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
