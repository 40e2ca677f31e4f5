"""What many games add up to."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from zathura_game.rules.game import Game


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


@dataclass
class Tally:
    """Counts that can be added in any order, and that do not grow with the number of games."""

    moves: int = 0
    winners: Counter[int | str | None] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)

    def count(self, game: Game) -> None:
        self.moves += game.move_count
        self.winners[game.winner] += 1
        self.turns[game.state.turns] += 1

    def add(self, other: "Tally") -> None:
        self.moves += other.moves
        self.winners += other.winners
        self.turns += other.turns

    def median_turns(self) -> float:
        """Of all the players together."""
        lengths = sorted(self.turns)
        games_up_to = list(accumulate(self.turns[length] for length in lengths))
        games = games_up_to[-1]
        middle = (games - 1) // 2, games // 2
        return sum(lengths[bisect_right(games_up_to, index)] for index in middle) / 2
