"""What many games add up to."""

from dataclasses import dataclass

from zathura_game.simulation.plan import name_of
from zathura_game.simulation.runs import Run


@dataclass(frozen=True)
class Figures:
    """The result of a simulation. docs/library.md defines each field."""

    edition: str
    players: int
    bots: list[str]
    house_rules: list[str]
    seed: int
    games: int
    moves: int
    wins: list[int]
    zorgon_wins: int
    unfinished: int
    median_turns: float


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a simulation, with the figures of the games that were played by then."""

    def __init__(self, figures: Figures) -> None:
        super().__init__(figures)
        self.figures = figures


def figures_of(run: Run) -> Figures:
    plan, tally = run.plan, run.tally
    return Figures(
        edition=plan.edition.name,
        players=plan.players,
        bots=[name_of(bot) for bot in plan.bots],
        house_rules=list(plan.house_rules),
        seed=plan.seed,
        games=tally.games,
        moves=tally.moves,
        wins=[tally.winners[seat] for seat in range(plan.players)],
        zorgon_wins=tally.winners["zorgons"],
        unfinished=tally.winners[None],
        median_turns=round(tally.median_turns() / plan.players, 2) if tally.games else 0,
    )
