"""A close look at one edition, and how two of them differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Winner
from zathura_game.simulation.estimates import Estimate, beyond_noise, mean, share
from zathura_game.simulation.plan import Plan
from zathura_game.simulation.runs import Run
from zathura_game.simulation.topics import HARMS, RULES


class Study:
    """A plan played in detail and, if one bot fills every seat, at the other table sizes too."""

    def __init__(self, plan: Plan) -> None:
        self.edition = plan.edition
        self.main = Run(replace(plan, detailed=True))
        one_bot = all(bot == plan.bots[0] for bot in plan.bots)
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1) if one_bot else [plan.players]
        self.runs = [
            self.main if size == plan.players else Run(replace(plan, bots=plan.bots[:1] * size))
            for size in sizes
        ]

    def measures(self) -> dict[str, Estimate]:
        """Every figure that two editions are compared on, by its title."""
        measures = {}
        for run in self.runs:
            table = f"{run.plan.players} players"
            for title, estimate in outcomes(run).items():
                measures[f"{table}: {title}"] = estimate
            measures[f"{table}: Mean turns a player"] = mean(run.tally.turns, run.plan.players)
        return measures | {topic: self.times_a_game(topic) for topic in (*HARMS, *RULES)}

    def headlines(self) -> dict[str, str]:
        tally = self.main.tally
        return {
            "Zorgons win": str(outcomes(self.main)["Zorgons win"]),
            "Median turns a player": f"{tally.median_turns() / self.main.plan.players:.1f}",
            "Pieces lost a game": f"{tally.losses.total() / tally.games:.1f}",
        }

    def games_with(self, topic: str) -> Estimate:
        tally = self.main.tally
        return share(tally.games - tally.times_a_game(topic)[0], tally.games)

    def times_a_game(self, topic: str) -> Estimate:
        return mean(self.main.tally.times_a_game(topic))

    def house_by_round(self, rounds: int) -> list[list[float]]:
        """After each round from 0 on, the share of games with 0, 1, 2... pieces left.

        A game that is over keeps the house that it ended with.
        """
        tally, whole = self.main.tally, self.edition.house_pieces
        games = [0] * whole + [tally.games]
        shares = []
        for number in range(rounds + 1):
            for left in range(whole):
                fallen = tally.losses[number, left] - tally.repairs[number, left + 1]
                games[left] += fallen
                games[left + 1] -= fallen
            shares.append([n / tally.games for n in games])
        return shares


@dataclass(frozen=True)
class Difference:
    title: str
    ours: Estimate
    theirs: Estimate
    real: bool

    @property
    def change(self) -> str:
        gap = self.ours.value - self.theirs.value
        return f"{100 * gap:+.1f} points" if self.ours.is_share else f"{gap:+,.2f}"


def outcomes(run: Run) -> dict[str, Estimate]:
    titles: dict[Winner, str] = {seat: f"Seat {seat} wins" for seat in range(run.plan.players)}
    titles |= {"zorgons": "Zorgons win", None: "Unfinished"}
    return {title: share(run.tally.winners[end], run.tally.games) for end, title in titles.items()}


def compare(ours: Study, theirs: Study) -> list[Difference]:
    """Every figure that is not zero in both."""
    others = theirs.measures()
    pairs = {
        title: (estimate, others[title])
        for title, estimate in ours.measures().items()
        if estimate.value or others[title].value
    }
    verdicts = beyond_noise(list(pairs.values()))
    return [
        Difference(title, *pair, real)
        for (title, pair), real in zip(pairs.items(), verdicts, strict=True)
    ]


def runs_of(studies: Sequence[Study]) -> list[Run]:
    return [run for study in studies for run in study.runs]
