"""Our server beside boardgame.io, under the same load: python -m benchmarks.server"""

import asyncio
import gc
import os
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

import httpx
import psutil
import uvloop

from benchmarks.clients import PeerTable, ZathuraTable

PEER = Path(__file__).with_name("peer")
WARM_UP_MOVES = 2000
TIMED_MOVES = 7000
PACED_MOVES_A_SECOND = 500


@dataclass(frozen=True)
class Result:
    moves_a_cpu_second: float
    p99_ms: float
    mebibytes: float


@contextmanager
def running(ours: bool) -> Iterator[tuple[psutil.Process, int]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Beside the project and not in /tmp, which may be memory and would make flushing free.
    with tempfile.TemporaryDirectory(dir=PEER.parent) as folder:
        serve = [sys.executable, "-m", "zathura_game", "serve", "--db", f"{folder}/games", "--port"]
        command = [*(serve if ours else ["node", str(PEER / "server.js")]), str(port)]
        environment = os.environ | {"NODE_ENV": "production"}
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
            try:
                while process.poll() is None:
                    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                        break
                    time.sleep(0.1)
                yield psutil.Process(process.pid), port
            finally:
                process.kill()


async def load(ours: bool, count: int, paced: bool, server: psutil.Process, port: int) -> Result:
    tables = [ZathuraTable() if ours else PeerTable() for _ in range(count)]
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        for first in range(0, count, 20):
            batch = enumerate(tables[first : first + 20], first)
            await asyncio.gather(*(table.sit_down(http, number) for number, table in batch))
    delays: list[float] = []
    rng = Random(1)

    async def play(table: ZathuraTable | PeerTable, moves: int) -> None:
        for _ in range(moves):
            if paced:
                await asyncio.sleep(rng.uniform(0.5, 1.5) * count / PACED_MOVES_A_SECOND)
            began = time.perf_counter()
            if await table.move():
                delays.append(time.perf_counter() - began)

    await asyncio.gather(*(play(table, WARM_UP_MOVES // count) for table in tables))
    delays.clear()
    cpu = sum(server.cpu_times()[:2])
    await asyncio.gather(*(play(table, TIMED_MOVES // count) for table in tables))
    result = Result(
        len(delays) / (sum(server.cpu_times()[:2]) - cpu),
        1000 * statistics.quantiles(delays, n=100)[-1],
        server.memory_info().rss / 2**20,
    )
    for table in tables:
        for connection in table.sockets:
            connection.transport.abort()
    return result


def measure(ours: bool, tables: int, paced: bool) -> Result:
    gc.collect()
    with running(ours) as (server, port):
        result = uvloop.run(load(ours, tables, paced, server, port))
    print(
        f"  {'Zathura' if ours else 'boardgame.io':13}{tables:5} tables"
        f"{result.moves_a_cpu_second:7.0f} moves/CPU-s  p99 {result.p99_ms:6.1f} ms"
        f"{result.mebibytes:6.0f} MiB",
        flush=True,
    )
    return result


def main() -> None:
    subprocess.run(["npm", "ci", "--silent"], cwd=PEER, check=True)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    gc.disable()  # the clients' own pauses would count as the servers' delay
    for paced in (False, True):
        print(f"Paced at {PACED_MOVES_A_SECOND} moves a second" if paced else "Flat out")
        peer, ours, crowded = (
            measure(False, 100, paced),
            measure(True, 100, paced),
            measure(True, 1000, paced),
        )
        print(
            f"  speed {ours.moves_a_cpu_second / peer.moves_a_cpu_second:.2f} (target: 2 or more), "
            f"delay {ours.p99_ms / peer.p99_ms:.2f} (1 or less), "
            f"memory {ours.mebibytes / peer.mebibytes:.2f} (0.7 or less), "
            f"CPU at 1,000 tables {ours.moves_a_cpu_second / crowded.moves_a_cpu_second:.2f} (1.5 or less)"
        )


if __name__ == "__main__":
    main()
