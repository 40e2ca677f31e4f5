"""Work in the background. A job that the database fails is tried again by whoever set it."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress

from zathura_game.errors import ZathuraError


class Background:
    def __init__(self) -> None:
        # The event loop itself holds tasks only weakly.
        self._running: set[asyncio.Task[None]] = set()

    def start(self, job: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        with suppress(ZathuraError, asyncio.CancelledError):
            task.result()
