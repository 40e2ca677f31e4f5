"""Sharing plans out in batches, and adding up what comes back."""

from collections.abc import Callable, Iterator, Sequence
from numbers import Real
from typing import TYPE_CHECKING

from zathura_game.errors import SetupError, WrongType
from zathura_game.simulation.plan import Batch, Plan, play_batch
from zathura_game.simulation.tally import Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_JOBS = 256
PATIENCE = 600.0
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
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    patience: float = PATIENCE,
) -> None:
    """Play them all, side by side, so that each has something to show if they are stopped."""
    if jobs is not None and (not isinstance(jobs, int) or not 1 <= jobs <= MAX_JOBS):
        raise SetupError(f"Ask for 1 to {MAX_JOBS} jobs.")
    if progress is not None and not callable(progress):
        raise WrongType("Give progress a function, which is told how many games have been played.")
    if not isinstance(patience, Real):
        raise WrongType("Give patience a number of seconds.")

    def collect(run: Run, batch: Batch) -> None:
        run.collect(batch)
        if progress:
            progress(sum(each.tally.games for each in runs))

    if executor is None and jobs in (None, 1):
        for run in in_turn(runs):
            collect(run, play_batch(*run.deal(1)))
    else:
        # Here and not above, since a browser has no processes.
        from zathura_game.simulation.workers import play_on_workers

        play_on_workers(runs, jobs, executor, collect, patience)


def in_turn(runs: Sequence[Run]) -> Iterator[Run]:
    while any(run.undealt for run in runs):
        yield max(runs, key=lambda run: run.undealt)
