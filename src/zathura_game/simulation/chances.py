"""Who was likely to win, at each stage of one game."""

from collections import Counter
from random import Random

from zathura_game.records import restarted
from zathura_game.rules.game import Game, Winner
from zathura_game.rules.playout import imagine

# Counted in moves, for all the points together, so that an endless edition takes no longer.
BUDGET = 360_000
_POINTS = 20
_HORIZON = 1000
_MAX_PLAYOUTS = 400


def chances_over_time(game: Game) -> list[tuple[int, list[float]]]:
    """At evenly spread move numbers, the chance of each seat and then of the Zorgons.

    They are estimates from seeded playouts, so a game always gives the same ones. They add up to
    less than 1 where some playouts do not end.
    """
    moves = game.moves
    points = sorted({len(moves) * step // (_POINTS - 1) for step in range(_POINTS)})
    past = restarted(game)
    chances = []
    for point in points:
        for move in moves[past.move_count : point]:
            past.play(move)
        chances.append((point, _chances(past, BUDGET // len(points))))
    return chances


def _chances(game: Game, budget: int) -> list[float]:
    rng = Random(game.move_count)
    winners: Counter[Winner] = Counter()
    while budget > 0 and winners.total() < _MAX_PLAYOUTS:
        future = imagine(game, rng, _HORIZON)
        winners[future.winner] += 1
        budget -= future.move_count - game.move_count
    sides: list[Winner] = [*range(game.players), "zorgons"]
    return [winners[side] / winners.total() for side in sides]
