"""How long one table's moves wait while others load the server. docs/figures.md has the figures."""

import argparse
import asyncio
import json
import multiprocessing
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path

import httpx
import psutil
from platformdirs import user_cache_path

from benchmarks import loads
from benchmarks.clients import ZathuraTable
from benchmarks.server import running
from zathura_game.rules.build import BUILD

Load = Callable[[httpx.AsyncClient], Awaitable[None]]

BUDGET_SECONDS = 0.2
# Slow enough for one connection's limit, and so quick that no stall falls between two moves.
PAUSE_SECONDS = 0.02


def client(port: int) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}", headers=loads.COOKIE, trust_env=False, timeout=None
    )


def apply(load: Load, port: int) -> None:
    async def run() -> None:
        async with client(port) as http:
            await load(http)

    asyncio.run(run())


async def play_through(
    start_load: Callable[[], Future[None]], server: psutil.Process, port: int
) -> list[float]:
    """For each move, the CPU time that the server spent between the act and its answer."""
    waits = []
    async with client(port) as http:
        table = await loads.upload(http, loads.record(loads.AT_THE_ORB))
        async with loads.watch(http, table) as socket:
            view = json.loads(await socket.recv())["view"]
            load = start_load()
            while not load.done():
                act = {"type": "act", "number": view["number"], "act": view["suggested"]}
                before = sum(server.cpu_times()[:2])
                await socket.send(json.dumps(act))
                answer = await socket.recv()
                waits.append(sum(server.cpu_times()[:2]) - before)
                view = json.loads(answer)["frames"][-1]["view"]
                await asyncio.sleep(PAUSE_SECONDS)
    load.result()
    return waits


def measure(load: Load, folder: Path) -> float:
    # The load has a process of its own, so that it never delays the one that measures.
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other,
        running(ZathuraTable, folder) as (server, port),
    ):
        began = time.perf_counter()
        waits = asyncio.run(play_through(lambda: other.submit(apply, load, port), server, port))
    verdict = "met" if max(waits) <= BUDGET_SECONDS else "MISSED"
    print(
        f"{load.__doc__:56}{max(waits):6.2f}{statistics.mean(waits):8.3f}{len(waits):7}"
        f"{time.perf_counter() - began:9.0f}  {verdict}",
        flush=True,
    )
    return max(waits)


def main() -> None:
    by_name = {load.__name__: load for load in loads.LOADS}
    parser = argparse.ArgumentParser("python -m benchmarks.isolation", description=__doc__)
    parser.add_argument("--load", choices=by_name, action="append", help="by default, all")
    options = parser.parse_args()
    print(f"Rules: {BUILD}. A move's wait, in seconds of server CPU. Budget: {BUDGET_SECONDS}.")
    print(f"{'load':56}{'most':>6}{'mean':>8}{'moves':>7}{'seconds':>9}")
    with tempfile.TemporaryDirectory(dir=user_cache_path(ensure_exists=True)) as folder:
        worst = max(measure(by_name[name], Path(folder)) for name in options.load or by_name)
    sys.exit(worst > BUDGET_SECONDS)


if __name__ == "__main__":
    main()
