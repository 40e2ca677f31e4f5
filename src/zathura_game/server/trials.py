"""The queue for Try it. A whole class may wait in it, for longer than any request may last."""

import asyncio
from hashlib import sha256
from itertools import takewhile

from zathura_game.presenter.workshop.answers import TRIAL_SECONDS
from zathura_game.server import jobs
from zathura_game.server.workers import WorkerPool
from zathura_game.words.catalogue import current_language

# How long one request waits, and how long a trial keeps its place with nobody asking after it.
_WAIT_SECONDS, _KEPT_SECONDS = 5, 60
# With a queue, each trial plays fewer games.
_A_QUEUE, _SHORT_TRIAL_SECONDS = 3, 1.5

_Key = tuple[str, str, bytes]


class Trials:
    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        # In the order that they came.
        self._trials: dict[_Key, asyncio.Task[bytes]] = {}
        self._timers: dict[_Key, asyncio.TimerHandle] = {}

    async def wait_for(self, request: bytes, sender: str) -> bytes | int:
        """Its report, or else how many trials are ahead of it."""
        key = sender, current_language(), sha256(request).digest()
        if key in self._trials:
            self._timers[key].cancel()
        else:
            seconds = _SHORT_TRIAL_SECONDS if self._pool.waiting >= _A_QUEUE else TRIAL_SECONDS
            running = self._pool.run(jobs.trial, request, seconds, sender=sender)
            self._trials[key] = asyncio.create_task(running)
        trial = self._trials[key]
        self._timers[key] = asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._forget, key)
        await asyncio.wait([trial], timeout=_WAIT_SECONDS)
        if not trial.done():
            ahead = takewhile(lambda other: other is not trial, self._trials.values())
            return sum(not other.done() for other in ahead)
        if trial.exception() and self._trials.get(key) is trial:
            self._forget(key)
        return trial.result()

    def _forget(self, key: _Key) -> None:
        self._timers.pop(key).cancel()
        self._trials.pop(key).cancel()
