"""The queue for long services. A whole class may wait in it, for longer than a request may last."""

import asyncio
from hashlib import sha256
from itertools import takewhile

from zathura_game.server.process import jobs
from zathura_game.server.process.workers import WorkerPool
from zathura_game.words.catalogue import current_language

# How long one request waits, and how long a job keeps its place with nobody asking after it.
_WAIT_SECONDS, _KEPT_SECONDS = 5, 60
# With so many waiting, each is asked to hurry.
_A_QUEUE = 3

_Key = tuple[str, str, bytes]


class JobQueue:
    """Equal requests share a job, as every screen at a table asks about the same game."""

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        # In the order that they came.
        self._jobs: dict[_Key, asyncio.Task[bytes]] = {}
        self._timers: dict[_Key, asyncio.TimerHandle] = {}

    async def wait_for(self, service: str, request: bytes, sender: str) -> bytes | int:
        """Its answer, or else how many jobs are ahead of it."""
        key = service, current_language(), sha256(request).digest()
        if key in self._jobs:
            self._timers[key].cancel()
        else:
            hurry = self._pool.waiting >= _A_QUEUE
            # Services take turns too, so that a recap does not wait for a class's trials.
            line = f"{sender} {service}"
            running = self._pool.run(jobs.serve, service, request, hurry, sender=line)
            self._jobs[key] = asyncio.create_task(running)
        job = self._jobs[key]
        self._timers[key] = asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._forget, key)
        await asyncio.wait([job], timeout=_WAIT_SECONDS)
        if not job.done():
            ahead = takewhile(lambda other: other is not job, self._jobs.values())
            return sum(not other.done() for other in ahead)
        if job.exception() and self._jobs.get(key) is job:
            self._forget(key)
        return job.result()

    def _forget(self, key: _Key) -> None:
        self._timers.pop(key).cancel()
        self._jobs.pop(key).cancel()
