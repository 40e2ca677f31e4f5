"""Sharing plans out in batches, and adding up what comes back."""

import pickle
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager
from itertools import islice

from zathura_game.errors import SetupError, SimulationError, ZathuraError
from zathura_game.simulation.plan import Batch, Plan, name_of, play_batch
from zathura_game.simulation.pool import cores, local_pool
from zathura_game.simulation.tally import Tally

MAX_JOBS = 256
PATIENCE = 600.0
# An executor does not say how many workers it has.
_WORKERS_ASSUMED = 16
# Long enough that handing a batch over costs little, and short enough for a progress bar.
_BATCH_SECONDS = 0.2

# Told how many games have been played so far.
Progress = Callable[[int], None]


class Run:
    """One plan being played. Whenever it is stopped, `tally` holds whole games only."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.tally = Tally()
        self._dealt = 0
        self._batch_size = 1

    @property
    def undealt(self) -> int:
        return self.plan.games - self._dealt

    def deal(self, workers: int) -> tuple[Plan, int, int]:
        """The next batch. They shrink towards the end, so that the workers finish together."""
        unit, first = self.plan.games_a_seed, self._dealt
        wanted = min(self._batch_size, self.undealt // (2 * workers))
        games = min(max(1, wanted // unit) * unit, self.undealt)
        self._dealt += games
        return self.plan, first, games

    def collect(self, batch: Batch) -> None:
        self.tally += batch.tally
        self._batch_size = int(batch.tally.games * _BATCH_SECONDS / max(batch.seconds, 0.001))


def play_runs(
    runs: Sequence[Run],
    jobs: int | None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    patience: float = PATIENCE,
) -> None:
    """Play them all, side by side, so that each has something to show if they are stopped."""
    if jobs is not None and (not isinstance(jobs, int) or not 1 <= jobs <= MAX_JOBS):
        raise SetupError(f"Ask for 1 to {MAX_JOBS} jobs.")

    def collect(run: Run, batch: Batch) -> None:
        run.collect(batch)
        if progress:
            progress(sum(each.tally.games for each in runs))

    out: dict[Future[Batch], Run] = {}
    if executor is not None:
        try:
            _play_on(executor, jobs or _WORKERS_ASSUMED, runs, out, collect, patience)
        finally:
            # It lives on, and should not be left with games that nobody wants.
            for future in out:
                future.cancel()
    elif jobs is None or jobs == 1:
        for run in _in_turn(runs):
            collect(run, play_batch(*run.deal(1)))
    else:
        _check_bots_can_travel(runs[0].plan)
        workers = min(jobs, cores())
        with local_pool(workers) as pool:
            _play_on(pool, workers, runs, out, collect, patience)


def _in_turn(runs: Sequence[Run]) -> Iterator[Run]:
    while any(run.undealt for run in runs):
        yield max(runs, key=lambda run: run.undealt)


def _play_on(
    executor: Executor,
    workers: int,
    runs: Sequence[Run],
    out: dict[Future[Batch], Run],
    collect: Callable[[Run, Batch], None],
    patience: float,
) -> None:
    """Only a few batches are `out` at a time, which keeps memory flat."""
    turns = _in_turn(runs)
    while True:
        with _explaining_failure():
            for run in islice(turns, 2 * workers - len(out)):
                out[executor.submit(play_batch, *run.deal(workers))] = run
            if not out:
                return
            done = _first_done(out, patience)
            batch = done.result()
        collect(out.pop(done), batch)


def _first_done(futures: Collection[Future[Batch]], patience: float) -> Future[Batch]:
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        # In short waits, because Ctrl-C cannot break into one on Windows.
        for future in wait(futures, 0.25, FIRST_COMPLETED).done:
            return future
    raise SimulationError(
        f"No game has come back for {patience:g} seconds. "
        "Check that the workers are running, and that no bot is stuck."
    )


@contextmanager
def _explaining_failure() -> Iterator[None]:
    try:
        yield
    except ZathuraError:
        raise
    except Exception as error:  # each kind of executor has errors of its own
        raise SimulationError(
            f"A worker died or could not play its games ({type(error).__name__}). Check that it "
            "has enough memory and can load the bots. With one job, no workers are used."
        ) from error


def _check_bots_can_travel(plan: Plan) -> None:
    for bot in plan.bots:
        try:
            pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise SetupError(
                f"The bot {name_of(bot)} cannot be sent to another process. "
                "Define it at the top level of a module, or use one job."
            ) from None
