"""A bot of your own. Try: zathura-game simulate --bots examples/miser.py:miser,random,random"""

from random import Random

from zathura_game import Game


def miser(game: Game, rng: Random) -> str:
    """Helps nobody until the house is down to its last piece."""
    moves = game.legal_moves()
    if "refuse" in moves:
        return moves[0] if game.summary()["house"] == 1 else "refuse"
    return rng.choice(moves)
