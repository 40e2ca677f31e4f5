"""Many games between bots, added up."""

import os
import secrets
import signal
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from random import Random

from zathura_game.bots import find_bot
from zathura_game.errors import SetupError
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game
from zathura_game.rules.playout import play_out
from zathura_game.simulation.figures import Figures, Tally

__all__ = ["Figures", "simulate"]

MAX_GAMES = 1_000_000_000
MAX_JOBS = 256
# Each batch has its own generator, so the figures do not depend on which process plays it.
_BATCH_GAMES = 100
_BATCHES_A_JOB = 16


@dataclass(frozen=True)
class _Batch:
    start: Game
    bots: list[str]
    seed: str
    games: int


def simulate(
    edition: Edition,
    *,
    players: int = 4,
    games: int = 1000,
    bots: str | Sequence[str] = "random",
    house_rules: Iterable[str] = (),
    seed: int | None = None,
    jobs: int = 1,
) -> Figures:
    """Play games between bots: one name for every seat, or one a seat."""
    start = Game(edition, players, house_rules)
    names = _one_bot_a_seat(bots, players)
    if not 1 <= games <= MAX_GAMES:
        raise SetupError(f"Ask for 1 to {MAX_GAMES:,} games.")
    if not 1 <= jobs <= MAX_JOBS:
        raise SetupError(f"Ask for 1 to {MAX_JOBS} jobs.")
    seed = secrets.randbelow(2**32) if seed is None else seed
    batches = (
        _Batch(start, names, f"{seed}/{first}", min(_BATCH_GAMES, games - first))
        for first in range(0, games, _BATCH_GAMES)
    )
    total = Tally()
    for tally in map(_play, batches) if jobs == 1 else _play_in_parallel(batches, jobs):
        total.add(tally)
    return Figures(
        edition=edition.name,
        players=players,
        bots=names,
        house_rules=start.house_rules,
        seed=seed,
        games=games,
        moves=total.moves,
        wins=[total.winners[seat] for seat in range(players)],
        zorgon_wins=total.winners["zorgons"],
        unfinished=total.winners[None],
        median_turns=round(total.median_turns() / players, 2),
    )


def _one_bot_a_seat(bots: str | Sequence[str], players: int) -> list[str]:
    names = [name.strip().lower() for name in ([bots] if isinstance(bots, str) else bots)]
    if len(names) not in (1, players):
        raise SetupError(f"{len(names)} bots for {players} players. Name one bot, or one a seat.")
    for name in names:
        find_bot(name)
    return names * (players // len(names))


def _play(batch: _Batch) -> Tally:
    rng, tally = Random(batch.seed), Tally()
    bots = [find_bot(name) for name in batch.bots]
    for _ in range(batch.games):
        game = batch.start.copy()
        play_out(game, bots, rng)
        tally.count(game)
    return tally


def _play_in_parallel(batches: Iterator[_Batch], jobs: int) -> Iterator[Tally]:
    workers = min(jobs, os.cpu_count() or 1)
    # Ctrl-C is the parent's business; in a worker it would only print a traceback.
    with ProcessPoolExecutor(
        workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        while wave := list(islice(batches, workers * _BATCHES_A_JOB)):
            yield from pool.map(_play, wave)
