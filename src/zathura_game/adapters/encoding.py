"""The game in numbers, as the research libraries want it: actions, observations and rewards."""

import operator
import struct
from collections.abc import Sequence
from typing import Any

from zathura_game.adapters.layout import Layout
from zathura_game.errors import IllegalMove
from zathura_game.rules.edition import Edition, Token
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.state import SEATS
from zathura_game.rules.steps import CHOOSE_MOVES
from zathura_game.validation.mistakes import show

# An action is an index into this, whatever the edition and the number of players.
CHOICES = (
    "lever",
    *[f"play {token}" for token in Token],
    "keep",
    *[f"offer {token}" for token in Token],
    "refuse",
    *[f"pick {seat}" for seat in SEATS],
    "decline",
)
START = "start"
# Format 2's come last, so that every other action keeps its number.
ALL_ACTIONS = (*CHOICES, START, *CHOOSE_MOVES, *[f"take {token}" for token in Token])


def actions_of(edition: Edition, with_start: bool = True) -> tuple[str, ...]:
    if edition.format > 1:
        return ALL_ACTIONS
    return (*CHOICES, START) if with_start else CHOICES


def outcomes_of(edition: Edition) -> list[str]:
    """Every move that chance can make."""
    tosses = ["roll safe", "roll hit", "orb open", "orb shut"]
    tokens = [f"token {token}" for token in Token]
    return [*dict.fromkeys(edition.spin_moves), *edition.card_by_move, *tokens, *tosses]


def move_for(action: Any, moves: Sequence[str]) -> str:
    """The action may be any kind of whole number, such as NumPy's."""
    try:
        if operator.index(action) >= 0:
            return moves[operator.index(action)]
    except (TypeError, IndexError):
        pass
    raise IllegalMove(f"There is no action {show(action)}. They run from 0 to {len(moves) - 1}.")


def legal_in_episode(game: Game) -> list[str]:
    """A game can end with no choice made, and an episode may not be over at its reset. So the
    first player opens each one with an action of its own.
    """
    if is_cut_short(game):
        return []
    return game.legal_moves() if game.move_count else [START]


def is_cut_short(game: Game) -> bool:
    return game.winner is None and game.move_count >= MOVE_CAP


def rewards(game: Game) -> list[float]:
    """Losing the race is better than losing the house."""
    if game.winner == "zorgons":
        return [-1.0] * game.players
    return [float(seat == game.winner) for seat in range(game.players)]


def observe(game: Game, observer: int) -> dict[str, list[float]]:
    """An observation in its named parts, for reading. An `Encoder` is far quicker."""
    layout = Layout(game.edition, game.players)
    sheet = layout.new_sheet(1)
    layout.write(sheet, game, observer)
    wholes = struct.unpack(f"<{len(layout.scales)}H", sheet.cells)
    numbers = list(map(operator.truediv, wholes, layout.scales))
    return {name: numbers[part] for name, part in layout.parts.items()}
