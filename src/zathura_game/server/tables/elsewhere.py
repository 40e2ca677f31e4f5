"""Which holders of seats are connected to a table at other server processes."""

import time

# Other processes repeat their reports more often than this, so one that stops has died.
REPORT_SECONDS = 12


class Reports:
    def __init__(self) -> None:
        self._latest: dict[str, tuple[float, frozenset[str]]] = {}

    def hear(self, process: str, holders: frozenset[str]) -> None:
        self._latest[process] = time.monotonic(), holders

    def holders(self) -> frozenset[str]:
        oldest = time.monotonic() - REPORT_SECONDS
        self._latest = {key: report for key, report in self._latest.items() if report[0] > oldest}
        return frozenset().union(*(holders for _, holders in self._latest.values()))
