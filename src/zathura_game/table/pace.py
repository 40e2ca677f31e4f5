"""How a long job shares its host's time."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TypeVar

Item = TypeVar("Item")


class Pace:
    """For a host with one table, where nothing else is waiting. A server has its own."""

    def turn(self) -> AbstractAsyncContextManager[None]:
        """Goes round a few milliseconds of work, which awaits nothing."""
        return nullcontext()

    async def for_each(self, items: Sequence[Item], step: Callable[[Item], object]) -> None:
        for item in items:
            step(item)
