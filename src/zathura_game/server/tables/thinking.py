"""Bots that look ahead think in other processes. In a thread, they would hold every table's GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random

from zathura_game.bots import find_bot, sensible_move
from zathura_game.rules.game import Game

_MOST_WORKERS = 4

_log = logging.getLogger(__name__)


def choose(bot: str, game: Game) -> str:
    return find_bot(bot)(game, Random())


class Thinkers:
    """No process is started until a bot needs one."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, bot: str, game: Game) -> str:
        pool = self._pool
        try:
            pool = self._pool = pool or _new_pool()
            return await asyncio.wrap_future(pool.submit(choose, bot, game))
        except (BrokenExecutor, OSError) as error:
            # A plainer move is better than a game that waits for ever.
            _log.warning("The %s bot could not think: %s", bot, error)
            if pool is self._pool:
                self._pool = None
            return sensible_move(game)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    workers = max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
    # Not forked, or a worker would keep the server's port and sockets open.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's business
    if hasattr(os, "nice"):
        os.nice(10)  # when cores are short, people's moves come first
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
