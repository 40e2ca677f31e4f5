"""Playing a game out, unattended."""

from collections.abc import Callable, Sequence
from random import Random

from zathura_game.rules.game import MOVE_CAP, Game

# Given a game that waits on a choice, returns one of its legal moves.
Bot = Callable[[Game, Random], str]


def random_move(game: Game, rng: Random) -> str:
    moves = game.legal_moves()
    return moves[int(rng.random() * len(moves))]


def play_out(game: Game, bots: Sequence[Bot], rng: Random, cap: int = MOVE_CAP) -> None:
    """Play until the game is over or has `cap` moves."""
    while (actor := game.actor) is not None and game.move_count < cap:
        game.play(game.sample(rng) if game.is_chance else bots[actor](game, rng))


def imagine(game: Game, rng: Random, horizon: int) -> Game:
    """One way that the game might go with random players, up to `horizon` moves from here."""
    future = game.copy()
    play_out(future, [random_move] * game.players, rng, game.move_count + horizon)
    return future
