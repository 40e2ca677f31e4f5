"""Sharing the event loop: long jobs take turns at it, a slice each, and moves go in between."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from time import perf_counter

from zathura_game.table.pace import Item, Pace

_SLICE_SECONDS = 0.003
# A real sleep. A bare yield would keep the GIL from the thread that commits.
_REST_SECONDS = 0.001


class Pacer(Pace):
    """One queue for every long job, so that a hundred of them delay a move no more than one."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._since_rest = 0.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._queue:
            if self._since_rest >= _SLICE_SECONDS:
                await asyncio.sleep(_REST_SECONDS)
                self._since_rest = 0.0
            began = perf_counter()
            try:
                yield
            finally:
                self._since_rest += perf_counter() - began

    async def for_each(self, items: Sequence[Item], step: Callable[[Item], object]) -> None:
        done = 0
        while done < len(items):
            async with self.turn():
                ends = perf_counter() + _SLICE_SECONDS
                while True:
                    step(items[done])
                    done += 1
                    if done == len(items) or perf_counter() >= ends:
                        break
