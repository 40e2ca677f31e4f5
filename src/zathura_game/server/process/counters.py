"""What happens in this process, counted for the metrics and told to the log.

A move costs one addition, and is not logged. Nothing here is given a name, a cookie or an address.
"""

import logging
import time
from collections import Counter
from collections.abc import Callable

# Enough to find a game in the list, and too little to open it with.
_ID_LETTERS = 6
_REFUSALS_LOGGED_EVERY_SECONDS = 10

_log = logging.getLogger(__name__)


class Counters:
    def __init__(self) -> None:
        self.moves = 0
        self.refusals: Counter[str] = Counter()
        self.on_commit: Callable[[float], None] = lambda seconds: None
        self._quiet_until: dict[str, float] = {}

    def at_table(self, what: str, table_id: str) -> None:
        _log.info("%s: table=%s", what, table_id[:_ID_LETTERS])

    def played(self, table_id: str, moves: int, finished: bool) -> None:
        self.moves += moves
        if finished:
            self.at_table("Game finished", table_id)

    def refused(self, why: str) -> None:
        """Anybody can cause these by the thousand, so not every one gets a line."""
        self.refusals[why] += 1
        if (now := time.monotonic()) >= self._quiet_until.get(why, now):
            self._quiet_until[why] = now + _REFUSALS_LOGGED_EVERY_SECONDS
            _log.info("Refused: why=%s so_far=%d", why, self.refusals[why])


COUNTERS = Counters()
