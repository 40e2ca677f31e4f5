"""What 100,000 stored games cost, beside 100, in CPU time. docs/figures.md has the figures."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import httpx
import psutil
import psycopg
from platformdirs import user_cache_path

from benchmarks.stored_games import CREDENTIAL, fill

FEW, MOST_RATIO = 100, 2
COMMAND = [sys.executable, "-m", "zathura_game"]
# How often each is asked for, since CPU time comes in hundredths of a second.
LISTS = {"api/tables": 200, "api/shelf/summaries": 20, "api/shelf/logbook": 200}
BUDGETED = ("start-up", *LISTS)

Costs = dict[str, float]


def cpu_seconds(process: psutil.Process) -> float:
    """With its children, living or dead, since PostgreSQL has one for each connection."""
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children()))


def serving(database: str, elsewhere: Callable[[], float]) -> Costs:
    """Start-up lasts until the first write, which waits for the tidying that a start does."""
    command = [*COMMAND, "serve", "--port", "0", "--db", database, "--log-level", "warning"]
    before = elsewhere()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        process, cookies = psutil.Process(server.pid), {"zathura_browser": CREDENTIAL}
        try:
            url = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, cookies=cookies, trust_env=False, timeout=60) as http:
                http.get("healthz").raise_for_status()
                costs = {"start-up": cpu_seconds(process) + elsewhere() - before}
                for path, times in LISTS.items():
                    assert '"players"' in (first := http.get(path).text) or '"ships"' in first
                    before = cpu_seconds(process) + elsewhere()
                    for _ in range(times):
                        http.get(path).raise_for_status()
                    costs[path] = (cpu_seconds(process) + elsewhere() - before) / times
        finally:
            server.terminate()
    return costs


def listing(database: str, elsewhere: Callable[[], float], *options: str) -> Costs:
    name, before = " ".join(["games", *options]), elsewhere()
    command = [*COMMAND, "games", "--db", database, *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    assert status == 0
    time.sleep(0.2)  # for PostgreSQL to count the child that has just ended
    return {name: used.ru_utime + used.ru_stime + elsewhere() - before}


def postgresql_behind(url: str) -> psutil.Process:
    with psycopg.connect(url) as connection:
        return psutil.Process(psutil.Process(connection.info.backend_pid).ppid())


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.many_games", description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--edition", default="standard", help="quick fills a database sooner")
    parser.add_argument(
        "--postgresql",
        nargs=2,
        metavar="URL",
        help="empty, and on this machine: its CPU time counts",
    )
    options = parser.parse_args()
    costs: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    postgresql = options.postgresql and postgresql_behind(options.postgresql[0])

    def elsewhere() -> float:
        return cpu_seconds(postgresql) if postgresql else 0

    with tempfile.TemporaryDirectory(dir=user_cache_path(ensure_exists=True)) as folder:
        databases = options.postgresql or [str(Path(folder, name)) for name in ("few", "many")]
        for database, games in zip(databases, (FEW, options.games), strict=True):
            fill(database, games, options.edition)
        for _ in range(options.rounds):
            for size, database in enumerate(databases):
                found = serving(database, elsewhere) | listing(database, elsewhere, "--limit", "20")
                for work, cost in (found | listing(database, elsewhere)).items():
                    costs[work][size].append(cost)
    print(f"{'median CPU-seconds':30}{FEW:>9,}{options.games:>9,}{'ratio':>7}")
    missed = False
    for work, both in costs.items():
        few, many = map(statistics.median, both)
        is_missed = work in BUDGETED and many > MOST_RATIO * few
        verdict = "MISSED" if is_missed else "met" if work in BUDGETED else ""
        print(f"{work:30}{few:9.4f}{many:9.4f}{many / few:7.2f}  {verdict}")
        missed |= is_missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
