"""Sharing plans out in batches, and adding up what comes back."""

from collections.abc import Callable, Sequence
from numbers import Real
from typing import TYPE_CHECKING

from zathura_game.errors import SetupError, WrongType
from zathura_game.simulation.plan import Batch, play_batch
from zathura_game.simulation.runs import Run, in_turn

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_JOBS = 256
PATIENCE = 600.0

# Told how many games have been played so far.
Progress = Callable[[int], None]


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
