"""Playing runs in other processes, on this machine or on an executor's."""

import pickle
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import ExitStack, contextmanager
from itertools import islice

from zathura_game.errors import SetupError, SimulationError, ZathuraError
from zathura_game.simulation.plan import Batch, Plan, name_of, play_batch
from zathura_game.simulation.pool import cores, local_pool
from zathura_game.simulation.runs import Run, in_turn

# An executor does not say how many workers it has.
_WORKERS_ASSUMED = 16


def play_on_workers(
    runs: Sequence[Run],
    jobs: int | None,
    executor: Executor | None,
    collect: Callable[[Run, Batch], None],
    patience: float,
) -> None:
    """Only a few batches are `out` at a time, which keeps memory flat."""
    out: dict[Future[Batch], Run] = {}
    turns, workers = in_turn(runs), jobs or _WORKERS_ASSUMED
    with ExitStack() as leaving:
        if executor is None:
            _check_bots_can_travel(runs[0].plan)
            workers = min(workers, cores())
            executor = leaving.enter_context(local_pool(workers))
        else:  # it lives on, and should not be left with games that nobody wants
            leaving.callback(lambda: [future.cancel() for future in out])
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
