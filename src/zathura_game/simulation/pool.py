"""Worker processes on this machine, which never outlast the simulation that wants them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import wait
from typing import Any

_MOST_ON_WINDOWS = 61


def cores() -> int:
    """Those that this process may use, which can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_pool(workers: int) -> Iterator[Executor]:
    listen, speak = multiprocessing.Pipe(duplex=False)
    workers = min(workers, _MOST_ON_WINDOWS) if os.name == "nt" else workers
    with (
        listen,
        speak,
        ProcessPoolExecutor(workers, initializer=_start, initargs=(listen,)) as pool,
    ):
        try:
            yield pool
        except BaseException:
            # Leaving the pool waits for its workers, and one of them may be stuck in a bot.
            speak.send("stop")
            raise


def _start(stop: Any) -> None:
    # Ctrl-C is the parent's business; in a worker it would only print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_unwanted, args=(stop,), daemon=True).start()


def _exit_when_unwanted(stop: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([stop, parent.sentinel])
    os._exit(0)
