"""A player who looks ahead, and cares only about winning."""

import math
from random import Random
from typing import Final

from zathura_game.bots.friendly import sensible_move
from zathura_game.rules.game import Game
from zathura_game.rules.playout import imagine

# Counted in moves and not in seconds, so that any machine makes the same choice.
BUDGET: Final = 24_000
_HORIZON: Final = 1000
_MAX_ROUNDS: Final = 300


def rival_move(game: Game, rng: Random) -> str:
    """The move that wins most playouts. The sensible move stands unless it is clearly beaten."""
    moves = game.legal_moves()
    if len(moves) == 1:
        return moves[0]
    usual = sensible_move(game)
    wins = _try_each(game, moves, rng)
    return max(moves, key=lambda move: (_lead(wins[move], wins[usual]), move == usual))


def _try_each(game: Game, moves: list[str], rng: Random) -> dict[str, list[bool]]:
    """For each move, whether it won in each round of playouts."""
    wins: dict[str, list[bool]] = {move: [] for move in moves}
    starts = {move: game.copy() for move in moves}
    for move, start in starts.items():
        start.play(move)
    luck, spent = Random(0), 0
    for _ in range(_MAX_ROUNDS):
        # Every move meets the same luck, so that less of the difference between them is noise.
        seed = rng.getrandbits(32)
        for move, start in starts.items():
            luck.seed(seed)
            future = imagine(start, luck, _HORIZON)
            wins[move].append(future.winner == game.actor)
            spent += future.move_count - game.move_count
        if spent >= BUDGET:
            break
    return wins


def _lead(these: list[bool], those: list[bool]) -> float:
    """How many more wins the first has, less one standard error."""
    disagreements = sum(this != that for this, that in zip(these, those, strict=True))
    return sum(these) - sum(those) - math.sqrt(disagreements)
