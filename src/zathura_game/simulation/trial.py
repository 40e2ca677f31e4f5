"""A short trial of some editions side by side, and what each of their cards does to a game."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random

from zathura_game.bots import DEFAULT_BOT, find_bot
from zathura_game.rules.edition import Card, Edition, Step
from zathura_game.rules.events import (
    CardDrawn,
    Event,
    PieceLost,
    PlacesTraded,
    ShipMoved,
    TurnBegan,
)
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.playout import play_out
from zathura_game.simulation.estimates import Estimate, beyond_noise, mean
from zathura_game.simulation.tally import Tally

PLAYERS = 3
MOST_GAMES = 2000

# Games, by the draws in them and by how many of those draws a side went on to win after.
_Draws = Counter[tuple[int, int]]


class Side(Enum):
    DRAWER = "drawer"
    ZORGONS = "zorgons"


@dataclass(frozen=True)
class Sway:
    """How often a side wins after these cards, which all do the same, and after any card."""

    cards: list[Card]
    side: Side
    share: float
    usual: float


@dataclass(frozen=True)
class Toll:
    """For one draw of these cards, up to the end of the turn."""

    cards: list[Card]
    spaces_gained: Estimate
    pieces_lost: Estimate


class Trial:
    """One edition's games. They are seeded, so the same edition gets the same figures."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.tally = Tally()
        self._rng = Random(0)
        self._bots = [find_bot(DEFAULT_BOT)] * PLAYERS
        alike: dict[tuple[Step, ...], list[Card]] = defaultdict(list)
        for card in edition.cards:
            alike[card.steps].append(card)
        self._kinds = list(alike.values())
        self._kind_of = {card.id: n for n, cards in enumerate(self._kinds) for card in cards}
        # The kind None is every card.
        self._draws: dict[tuple[int | None, Side], _Draws] = defaultdict(Counter)
        self._spaces: dict[int, Counter[int]] = defaultdict(Counter)
        self._pieces: dict[int, Counter[int]] = defaultdict(Counter)

    def play_one(self) -> None:
        game = Game(self.edition, PLAYERS)
        events: list[Event] = []
        play_out(game, self._bots, self._rng, MOVE_CAP, events)
        self.tally.count(game)
        drawers: dict[int | None, list[int]] = defaultdict(list)
        for seat, card, spaces, pieces in _draws_in(events):
            drawn = self._kind_of[card]
            self._spaces[drawn][spaces] += 1
            self._pieces[drawn][pieces] += 1
            drawers[drawn].append(seat)
            drawers[None].append(seat)
        for kind, seats in drawers.items():
            draws = len(seats)
            self._draws[kind, Side.DRAWER][draws, sum(seat == game.winner for seat in seats)] += 1
            self._draws[kind, Side.ZORGONS][draws, draws * (game.winner == "zorgons")] += 1

    def tolls(self) -> list[Toll]:
        return [
            Toll(self._kinds[kind], mean(spaces), mean(self._pieces[kind]))
            for kind, spaces in self._spaces.items()
        ]

    def sways(self) -> list[Sway]:
        """Only those that luck cannot explain, the strongest first.

        Which card comes out is luck, so what follows it more often than it follows any card is
        that card's doing. Counting games would not do: every card is seen more in long ones.
        """
        usual = {side: _share(self._draws[None, side]) for side in Side if self._draws[None, side]}
        found = [
            (self._kinds[kind], side, _share(draws, usual[side].value))
            for (kind, side), draws in self._draws.items()
            if kind is not None
        ]
        real = beyond_noise([(share, usual[side]) for _, side, share in found])
        sways = [
            Sway(cards, side, share.value, usual[side].value)
            for (cards, side, share), is_real in zip(found, real, strict=True)
            if is_real
        ]
        return sorted(sways, key=lambda sway: -abs(sway.share - sway.usual))


def try_out(editions: Sequence[Edition], seconds: float) -> list[Trial]:
    """Each plays as many games as the others, until there are enough or the time is up."""
    trials = [Trial(edition) for edition in editions]
    deadline = time.perf_counter() + seconds
    for _ in range(MOST_GAMES):
        for trial in trials:
            trial.play_one()
        if time.perf_counter() > deadline:
            break
    return trials


def _draws_in(events: list[Event]) -> Iterator[tuple[int, str, int, int]]:
    """Who drew which card, and then the spaces that they gained and the pieces that were lost."""
    drawn, spaces, pieces = None, 0, 0
    for event in events:
        if isinstance(event, CardDrawn | TurnBegan):
            if drawn:
                yield drawn.seat, drawn.card, spaces, pieces
            drawn, spaces, pieces = event if isinstance(event, CardDrawn) else None, 0, 0
        elif isinstance(event, PieceLost):
            pieces += 1
        elif drawn and isinstance(event, ShipMoved | PlacesTraded):
            if event.seat == drawn.seat:
                spaces += event.end - event.start
            elif isinstance(event, PlacesTraded) and event.other == drawn.seat:
                spaces += event.start - event.end
    if drawn:
        yield drawn.seat, drawn.card, spaces, pieces


def _share(games: _Draws, expected: float | None = None) -> Estimate:
    """Draws in one game share its ending, so the error is worked out over games."""
    draws = sum(count * n for (count, _), n in games.items())
    value = sum(won * n for (_, won), n in games.items()) / draws
    middle = value if expected is None else expected
    squares = sum((won - middle * count) ** 2 * n for (count, won), n in games.items())
    error = math.sqrt(max(squares, draws * middle * (1 - middle))) / draws
    return Estimate(value, error, value - 2 * error, value + 2 * error, games.total(), True)
