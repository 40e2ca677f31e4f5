"""Playing a game out, unattended."""

from collections.abc import Callable, Sequence
from random import Random

from zathura_game.rules.game import MOVE_CAP, Game

# Given a game that waits on a choice, returns one of its legal moves.
Bot = Callable[[Game, Random], str]


def play_out(game: Game, bots: Sequence[Bot], rng: Random) -> None:
    """Play until the game is over or reaches the cap."""
    while (actor := game.actor) is not None and game.move_count < MOVE_CAP:
        game.play(game.sample(rng) if game.is_chance else bots[actor](game, rng))
