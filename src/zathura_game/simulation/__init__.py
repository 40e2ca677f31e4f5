"""Many games between bots, added up."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from zathura_game.rules.edition import Edition
from zathura_game.simulation.figures import Figures, Interrupted, figures_of
from zathura_game.simulation.plan import BotChoice, make_plan
from zathura_game.simulation.running import PATIENCE, Progress, play_runs
from zathura_game.simulation.runs import Run

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = ["Figures", "Interrupted", "simulate"]


def simulate(
    edition: Edition,
    *,
    players: int = 4,
    games: int = 1000,
    bots: BotChoice | Sequence[BotChoice] = "random",
    house_rules: Iterable[str] = (),
    seed: int | None = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    patience: float = PATIENCE,
) -> Figures:
    """Play games between bots: one for every seat, or one a seat. See docs/library.md."""
    run = Run(make_plan(edition, players, games, bots, house_rules, seed))
    try:
        play_runs([run], jobs, executor, progress, patience)
    except KeyboardInterrupt:
        raise Interrupted(figures_of(run)) from None
    return figures_of(run)
