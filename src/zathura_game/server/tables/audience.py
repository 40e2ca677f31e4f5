"""Who is connected to a table, at this server process and at others."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from zathura_game.records import Record
from zathura_game.rules.events import Event
from zathura_game.rules.game import Game

# Other processes repeat their reports more often than this, so one that stops has died.
REPORT_SECONDS = 12


@dataclass(frozen=True)
class Played:
    move: str
    actor: int
    events: list[Event]
    after: Game


@dataclass(frozen=True, eq=False)
class Update:
    """Moves that have been committed, and the game after them."""

    record: Record
    played: list[Played]


class Watcher(Protocol):
    """A connected screen. No method may wait for it."""

    browser: str

    def show_table(self) -> None: ...

    def show_seating(self) -> None: ...

    def show_moves(self, update: Update) -> None: ...

    def show_gone(self) -> None: ...


class Audience:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self._reports: dict[str, tuple[float, frozenset[str]]] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return iter(tuple(self.watchers))

    def here(self) -> frozenset[str]:
        return frozenset(watcher.browser for watcher in self.watchers)

    def anywhere(self) -> frozenset[str]:
        oldest = time.monotonic() - REPORT_SECONDS
        self._reports = {key: report for key, report in self._reports.items() if report[0] > oldest}
        return self.here().union(*(browsers for _, browsers in self._reports.values()))

    def hear(self, process: str, browsers: frozenset[str]) -> None:
        self._reports[process] = time.monotonic(), browsers
