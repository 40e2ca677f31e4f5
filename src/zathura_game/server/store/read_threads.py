"""The threads that read the database, and do nothing else."""

import asyncio
import contextvars
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")

_THREADS = 4


class ReadThreads:
    """Not a ThreadPoolExecutor: Python would not exit while a silent database held its threads."""

    def __init__(self) -> None:
        self._waiting: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = (
            queue.SimpleQueue()
        )
        for _ in range(_THREADS):
            threading.Thread(target=self._run, name="reader", daemon=True).start()

    async def run(self, read: Callable[[], Result]) -> Result:
        done: Future[Result] = Future()
        context = contextvars.copy_context()  # for the caller's language
        self._waiting.put((lambda: context.run(read), done))
        return await asyncio.wrap_future(done)

    def close(self) -> None:
        for _ in range(_THREADS):
            self._waiting.put(None)

    def _run(self) -> None:
        while entry := self._waiting.get():
            _settle(*entry)
            del entry  # an error's traceback would keep a table in memory


def _settle(read: Callable[[], Result], done: Future[Result]) -> None:
    if done.set_running_or_notify_cancel():
        try:
            done.set_result(read())
        except Exception as error:
            done.set_exception(error)
