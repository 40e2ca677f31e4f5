"""A plan that is being played, in batches."""

from collections.abc import Iterator, Sequence

from zathura_game.simulation.plan import Batch, Plan
from zathura_game.simulation.tally import Tally

# Long enough that handing a batch over costs little, and short enough for a progress bar.
_BATCH_SECONDS = 0.2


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


def in_turn(runs: Sequence[Run]) -> Iterator[Run]:
    while any(run.undealt for run in runs):
        yield max(runs, key=lambda run: run.undealt)
