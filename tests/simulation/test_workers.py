import json
import os
import pty
import re
import signal
import subprocess
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

from tests.support.processes import COMMAND, eventually
from zathura_game import Interrupted, SimulationError, load_edition, simulate

BOTS = Path(__file__).with_name("bots.py")
QUICK = load_edition("quick")


def figures(games=260, **options):
    return simulate(QUICK, players=3, games=games, seed=7, **options)


@contextmanager
def cluster(workers):
    """A real one, whose workers are processes."""
    with (
        LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"allowed_failures": 0},
        ) as local,
        Client(local) as client,
    ):
        yield client.get_executor()


@contextmanager
def simulating(*arguments, **options):
    command = [*COMMAND, "simulate", "--games", "100000000", *arguments]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    with subprocess.Popen(command, text=True, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(("bots", "games"), [("friendly", 260), (["rival", "random", "random"], 3)])
def test_any_executor_gives_the_same_figures(bots, games):
    with ThreadPoolExecutor(3) as threads:
        assert figures(games, bots=bots, executor=threads) == figures(games, bots=bots)


def test_a_dask_cluster_gives_the_same_figures_and_its_failures_are_explained():
    with cluster(workers=2) as dask:
        assert figures(executor=dask) == figures()
        with pytest.raises(SimulationError, match="raised ZeroDivisionError"):
            figures(bots=f"{BOTS}:raises", executor=dask)
        with pytest.raises(SimulationError, match=r"A worker died .*KilledWorker"):
            figures(bots=f"{BOTS}:dies", executor=dask, jobs=1)


def test_a_cluster_with_no_workers_is_not_waited_on_for_ever():
    with cluster(workers=0) as dask, pytest.raises(SimulationError, match="workers are running"):
        figures(executor=dask, patience=1)


def test_an_executor_is_not_left_with_games_that_nobody_wants():
    asked, busy = [], threading.Event()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(busy.wait)
        with pytest.raises(SimulationError, match="No game has come back"):
            figures(bots=lambda game, rng: asked.append(game), executor=thread, patience=0.1)
        busy.set()
    assert asked == []


def test_a_dead_worker_is_explained():
    with pytest.raises(SimulationError, match="A worker died"):
        figures(bots=f"{BOTS}:dies", jobs=2)


def test_a_billion_games_take_little_memory_and_ctrl_c_keeps_those_played():
    told = []

    def progress(games):
        told.append(games)
        if len(told) == 5:
            raise KeyboardInterrupt

    tracemalloc.start()
    try:
        with pytest.raises(Interrupted) as stop:
            figures(10**9, jobs=2, progress=progress)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    so_far = stop.value.figures
    assert peak < 2**21
    assert told == sorted(set(told))
    assert so_far.games == told[-1] == sum(so_far.wins) + so_far.zorgon_wins


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_at_a_terminal_there_is_a_bar_and_ctrl_c_prints_what_was_played(jobs):
    screen, terminal = pty.openpty()
    env = os.environ | {"TERM": "xterm"}
    with simulating("--json", "--jobs", jobs, stderr=terminal, env=env) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"[1-9]\d*/100000000", shown):
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        so_far = json.loads(process.communicate(timeout=60)[0])
        shown += os.read(screen, 65536)
    os.close(screen)
    assert process.returncode == 130
    assert 0 < so_far["games"] == sum(so_far["wins"]) + so_far["zorgon_wins"]
    assert f"Stopped after {so_far['games']:,} of 100,000,000 games".encode() in shown
    assert b"Traceback" not in shown


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "killed"])
def test_stuck_workers_do_not_outlast_the_command(how, tmp_path):
    env = os.environ | {"SLEEPERS": str(tmp_path)}
    with simulating("--bots", f"{BOTS}:sleeps", "--jobs", "2", env=env) as process:
        eventually(lambda: any(tmp_path.iterdir()))
        process.send_signal(how)
        assert "Traceback" not in process.communicate(timeout=60)[1]
        eventually(lambda: not any(is_running(int(file.name)) for file in tmp_path.iterdir()))
