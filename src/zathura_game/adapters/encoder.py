"""Any `Game` as arrays for a policy, and a policy as an ordinary bot."""

from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral
from random import Random
from typing import Any

from zathura_game.adapters import encoding
from zathura_game.adapters.layout import Layout, Sheet
from zathura_game.errors import IllegalMove, SetupError, WrongType, needs_extra
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game
from zathura_game.rules.playout import Bot
from zathura_game.validation.mistakes import show

with needs_extra("gymnasium"):
    import numpy as np
    from numpy.typing import NDArray

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
# Returns an action: any kind of whole number.
Policy = Callable[[Observation, Mask], Any]


def observations_on(sheet: Sheet, scales: Observation) -> Observation:
    wholes = np.frombuffer(sheet.cells, "<u2").reshape(-1, len(scales))
    observations: Observation = wholes / scales
    return observations


class Encoder:
    """Encodes the games of one edition and number of players, as the adapters do.

    With `rotate`, seats are counted from the one that looks, in observations and in the `pick`
    actions alike. A policy that learned in seat 0 can then play in any.
    """

    def __init__(self, edition: Edition, players: int, *, rotate: bool = False) -> None:
        self._players = Game(edition, players).players
        self._edition = edition
        self._rotate = rotate
        self._layout = Layout(edition, self._players)
        self._scales = np.array(self._layout.scales, np.float32)
        self.size = len(self._scales)
        self.parts = dict(self._layout.parts)
        self.actions = encoding.actions_of(edition)
        self._moves_by_seat = [self._moves_of(seat) for seat in range(self._players)]

    def observation(self, game: Game, seat: int | None = None) -> Observation:
        """What the seat sees: by default, the one that the game waits on."""
        seat, sheet = self._seat(game, seat), self._layout.new_sheet(1)
        self._layout.write(sheet, game, seat, seat if self._rotate else 0)
        return observations_on(sheet, self._scales).ravel()

    def action_mask(self, game: Game, seat: int | None = None) -> Mask:
        """1 for each action that the seat may take. All are 0 unless it has a choice to make."""
        seat = self._seat(game, seat)
        legal = game.legal_moves() if seat == game.actor else []
        return np.array([move in legal for move in self._moves_by_seat[seat]], np.int8)

    def move(self, game: Game, action: Any) -> str:
        """The move that an action stands for, if it is legal for the seat that is awaited."""
        moves, legal = self._moves_by_seat[self._seat(game, None)], game.legal_moves()
        move = encoding.move_for(action, moves)
        if move not in legal:
            allowed = [f"{number} ({each})" for number, each in enumerate(moves) if each in legal]
            cure = f"Choose from: {', '.join(allowed)}." if allowed else "Nobody has a choice now."
            raise IllegalMove(f"Action {action} ({move}) is masked. {cure}")
        return move

    def bot(self, policy: Policy) -> Bot:
        """A bot that asks `policy(observation, action_mask)` for each of its actions."""
        if not callable(policy):
            raise WrongType("A policy is a function of an observation and an action mask.")
        return PolicyBot(self, policy)

    def _moves_of(self, seat: int) -> list[str]:
        first, players = seat if self._rotate else 0, self._players
        meant = {f"pick {shown}": f"pick {(first + shown) % players}" for shown in range(players)}
        return [meant.get(move, move) for move in self.actions]

    def _seat(self, game: Game, seat: int | None) -> int:
        """Also checks that the game is one of ours, since a policy would read any other wrongly."""
        if not isinstance(game, Game):
            raise WrongType("An encoder needs a Game.")
        if game.players != self._players or (
            game.edition is not self._edition and game.edition != self._edition
        ):
            raise SetupError(
                f"This encoder is for {self._players} players of {show(self._edition.name)}, "
                "and the game has other players or another edition. Make one for each."
            )
        if seat is None:
            return game.actor or 0
        if not isinstance(seat, (int, Integral)) or not 0 <= seat < self._players:
            raise SetupError(
                f"There is no seat {show(seat)}. They run from 0 to {game.players - 1}."
            )
        return int(seat)


@dataclass(frozen=True)
class PolicyBot:
    """A class and not a closure, so that it can be pickled for other processes."""

    encoder: Encoder
    policy: Policy

    def __call__(self, game: Game, rng: Random) -> str:
        action = self.policy(self.encoder.observation(game), self.encoder.action_mask(game))
        return self.encoder.move(game, action)
