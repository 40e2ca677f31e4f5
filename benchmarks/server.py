"""Our server beside boardgame.io, under the same load. docs/figures.md has the figures."""

import argparse
import asyncio
import gc
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

import httpx
import psutil
import uvloop
from platformdirs import user_cache_path

from benchmarks.clients import PeerTable, ZathuraTable
from zathura_game.rules.build import BUILD
from zathura_game.server.process.ports import allow_many_connections

Table = ZathuraTable | PeerTable
# A kind of server, and how many tables it has.
Entrant = tuple[type[Table], int]

TABLES, MANY_TABLES = 100, 1000
# 70 a table, so few that hardly a game of ours ends.
MOVES, SHORT_MOVES = 7000, 3000
PACED_MOVES_A_SECOND = 500
# The servers take turns of this many moves, since a shared machine's speed drifts within seconds.
TURN_MOVES = 1000


@dataclass(frozen=True)
class Load:
    moves: int
    paced: bool


@dataclass(frozen=True)
class Result:
    moves_a_cpu_second: float
    p99_ms: float
    mebibytes: float


@contextmanager
def running(kind: type[Table], folder: Path) -> Iterator[tuple[psutil.Process, int]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    database = str(Path(tempfile.mkdtemp(dir=folder)) / "games.sqlite3")
    ours = [sys.executable, "-m", "zathura_game", "serve", "--db", database, "--port"]
    command = [*(ours if kind is ZathuraTable else ["node", str(folder / "server.js")]), str(port)]
    environment = os.environ | {"NODE_ENV": "production", "ZATHURA_LOG_LEVEL": "warning"}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield psutil.Process(process.pid), port
        finally:
            process.terminate()


@asynccontextmanager
async def seated(kind: type[Table], numbers: range, port: int) -> AsyncIterator[list[Table]]:
    tables = [kind() for _ in numbers]
    # On a busy machine, the server may close an idle connection just as it is used again.
    once = httpx.Limits(max_keepalive_connections=0)
    address = f"http://127.0.0.1:{port}"
    async with httpx.AsyncClient(
        base_url=address, trust_env=False, limits=once, timeout=60
    ) as http:
        for first in range(0, len(tables), 20):
            batch = zip(tables[first : first + 20], numbers[first:], strict=False)
            await asyncio.gather(*(table.sit_down(http, number) for table, number in batch))
    yield tables
    for table in tables:
        for connection in table.sockets:
            connection.transport.abort()


async def play(tables: list[Table], moves: int, paced: bool) -> list[float]:
    """Each move's delay, from sending it until all four clients have it."""
    delays: list[float] = []
    rng = Random(1)

    async def play_at(table: Table) -> None:
        for _ in range(moves // len(tables)):
            if paced:
                await asyncio.sleep(rng.uniform(0, 2) * len(tables) / PACED_MOVES_A_SECOND)
            began = time.perf_counter()
            if await table.move():
                delays.append(time.perf_counter() - began)

    await asyncio.gather(*map(play_at, tables))
    return delays


async def apply(
    load: Load, entrants: list[Entrant], servers: list[tuple[psutil.Process, int]]
) -> list[Result]:
    async with AsyncExitStack() as seating:
        rooms = []
        for (kind, count), (_, port) in zip(entrants, servers, strict=True):
            async with seated(kind, range(TABLES), port) as warm_up:  # for the peer's JIT above all
                await play(warm_up, MOVES, paced=False)
            tables = seated(kind, range(TABLES, TABLES + count), port)
            rooms.append(await seating.enter_async_context(tables))
        delays, seconds = [list[float]() for _ in rooms], [0.0 for _ in rooms]
        for _ in range(load.moves // TURN_MOVES):
            for number, (server, _) in enumerate(servers):
                seconds[number] -= sum(server.cpu_times()[:2])
                delays[number] += await play(rooms[number], TURN_MOVES, load.paced)
                seconds[number] += sum(server.cpu_times()[:2])
        return [
            Result(
                len(each) / spent,
                1000 * statistics.quantiles(each, n=100)[-1],
                server.memory_info().rss / 2**20,
            )
            for each, spent, (server, _) in zip(delays, seconds, servers, strict=True)
        ]


def measure(entrants: list[Entrant], load: Load, folder: Path) -> list[Result]:
    gc.collect()
    with ExitStack() as started:
        servers = [started.enter_context(running(kind, folder)) for kind, _ in entrants]
        results = uvloop.run(apply(load, entrants, servers))
    for (kind, tables), result in zip(entrants, results, strict=True):
        print(
            f"  {kind.NAME:13}{tables:5} tables{result.moves_a_cpu_second:7.0f} moves a CPU-second"
            f"  p99 {result.p99_ms:6.1f} ms{result.mebibytes:6.0f} MiB",
            flush=True,
        )
    return results


def show(title: str, ratios: list[float], target: float, *, at_least: bool = False) -> None:
    middle = statistics.median(ratios)
    met = middle >= target if at_least else middle <= target
    print(
        f"{title:34}{middle:5.2f} ({min(ratios):.2f} to {max(ratios):.2f}), "
        f"target {target} or {'more' if at_least else 'less'}: {'met' if met else 'MISSED'}"
    )


def compare(load: Load, rounds: int, crowd: bool, folder: Path) -> None:
    print(f"Paced at {PACED_MOVES_A_SECOND} moves a second" if load.paced else "Flat out")
    speed, delay, memory = [], [], []
    for _ in range(rounds):
        peer, ours = measure([(PeerTable, TABLES), (ZathuraTable, TABLES)], load, folder)
        speed.append(ours.moves_a_cpu_second / peer.moves_a_cpu_second)
        delay.append(ours.p99_ms / peer.p99_ms)
        memory.append(ours.mebibytes / peer.mebibytes)
    show("moves a CPU-second, to the peer's", speed, 1 if load.paced else 2, at_least=True)
    show("p99 delay, to the peer's", delay, 1)
    show("memory, to the peer's", memory, 0.7)
    if crowd and not load.paced:  # once, since seating them all takes long
        ours, crowded = measure([(ZathuraTable, TABLES), (ZathuraTable, MANY_TABLES)], load, folder)
        growth = ours.moves_a_cpu_second / crowded.moves_a_cpu_second
        show("CPU a move, 1,000 tables to 100", [growth], 1.5)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.server", description=__doc__)
    parser.add_argument("--load", choices=["flat-out", "paced"], help="by default, both")
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=3, metavar="N")
    parser.add_argument(
        "--short", action="store_true", help="one round of 3,000 moves, and never 1,000 tables"
    )
    options = parser.parse_args()
    moves, rounds = (SHORT_MOVES, 1) if options.short else (MOVES, options.rounds)
    if not shutil.which("npm"):
        sys.exit("The peer needs Node and npm. Install them, then try again.")
    allow_many_connections()
    gc.disable()  # the clients' own pauses would count as the servers' delay
    print(f"Rules: {BUILD}. Cores: {os.cpu_count()}. Medians, with the range.")
    # Not in the temporary folder, which may be memory and would make flushing free.
    with tempfile.TemporaryDirectory(dir=user_cache_path(ensure_exists=True)) as folder:
        shutil.copytree(Path(__file__).with_name("peer"), folder, dirs_exist_ok=True)
        subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=folder, check=True)
        for name in [options.load] if options.load else ["flat-out", "paced"]:
            compare(Load(moves, name == "paced"), rounds, not options.short, Path(folder))


if __name__ == "__main__":
    main()
