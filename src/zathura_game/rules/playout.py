"""Playing a game out, unattended."""

from collections.abc import Callable, Sequence
from random import Random

from zathura_game.rules.events import Event
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.state import Chance

# Given a game that waits on a choice, returns one of its legal moves.
Bot = Callable[[Game, Random], str]


def random_move(game: Game, rng: Random) -> str:
    moves = game.legal_moves()
    return moves[int(rng.random() * len(moves))]


def play_out(
    game: Game,
    bots: Sequence[Bot | None],
    rng: Random,
    cap: int = MOVE_CAP,
    events: list[Event] | None = None,
) -> None:
    """Play until the game is over or has `cap` moves, adding what happens to `events`.

    It also stops at a choice for a seat whose bot is None.
    Nothing is checked, so the bots must be trusted to return legal moves.
    """
    luck = rng.random
    while game.move_count < cap:
        question = game.question
        if question is None:
            return
        if isinstance(question, Chance):
            move = question.outcome(game.state, luck())
        elif (bot := bots[question.actor]) is not None:
            move = bot(game, rng)
        else:
            return
        game.advance(question, move, events)


def play_on(
    game: Game, move: str, bots: Sequence[Bot | None], rng: Random, cap: int = MOVE_CAP
) -> None:
    """Make a move that is known to be legal, and `play_out` from there, all with no events."""
    assert game.question is not None
    game.advance(game.question, move, None)
    play_out(game, bots, rng, cap)


def imagine(game: Game, rng: Random, horizon: int) -> Game:
    """One way that the game might go with random players, up to `horizon` moves from here."""
    future = game.copy()
    play_out(future, [random_move] * game.players, rng, game.move_count + horizon)
    return future
