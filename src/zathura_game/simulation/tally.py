"""Counts that can be added in any order, and that do not grow with the number of games."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import accumulate

from zathura_game.rules.events import Event, PieceLost, PieceRegained, ShipMoved, TurnBegan
from zathura_game.rules.game import Game, Winner
from zathura_game.rules.playout import Future
from zathura_game.simulation.topics import topics_in

# An unfinished game in which the orb stayed shut this often was kept going by the orb.
_MANY_ORB_SPINS = 30


@dataclass
class Tally:
    moves: int = 0
    winners: Counter[Winner] = field(default_factory=Counter)
    stuck_at_orb: int = 0
    # Games, by the turns begun in them by all the players together.
    turns: Counter[int] = field(default_factory=Counter)

    # The rest are kept only for a detailed plan.
    landings: Counter[int] = field(default_factory=Counter)
    # Pieces lost, by the round and the pieces left.
    losses: Counter[tuple[int, int]] = field(default_factory=Counter)
    # Pieces mended, likewise.
    repairs: Counter[tuple[int, int]] = field(default_factory=Counter)
    # Games, by a topic and how many times it came up in them.
    topics: Counter[tuple[str, int]] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.winners.total()

    def count(self, game: Game | Future) -> None:
        self.moves += game.move_count
        self.winners[game.winner] += 1
        self.turns[game.turn_count] += 1
        if game.winner is None and game.shut_orbs >= _MANY_ORB_SPINS:
            self.stuck_at_orb += 1

    def count_details(self, events: list[Event], players: int) -> None:
        """`events` are a whole game's. Its first turn began before any of them."""
        turn = 0
        for event in events:
            if isinstance(event, TurnBegan):
                turn += 1
            elif isinstance(event, ShipMoved):
                self.landings[event.end] += 1
            elif isinstance(event, PieceLost):
                self.losses[turn // players + 1, event.left] += 1
            elif isinstance(event, PieceRegained):
                self.repairs[turn // players + 1, event.left] += 1
        self.topics.update(Counter(topics_in(events)).items())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*[getattr(self, f.name) + getattr(other, f.name) for f in fields(self)])

    def median_turns(self) -> float:
        """Of all the players together."""
        games = self.turns.total()
        return (self.turns_at((games - 1) // 2) + self.turns_at(games // 2)) / 2

    def turns_at(self, rank: int) -> int:
        """The length of one game, counting from the shortest as 0."""
        lengths = sorted(self.turns)
        games_up_to = list(accumulate(self.turns[length] for length in lengths))
        return lengths[bisect_right(games_up_to, rank)]

    def times_a_game(self, topic: str) -> Counter[int]:
        """Games, by how many times the topic came up in them."""
        games = Counter({times: n for (name, times), n in self.topics.items() if name == topic})
        games[0] = self.games - games.total()
        return games
