"""Playing a game out, unattended."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from mypy_extensions import i64

from zathura_game.rules.events import Event
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.state import State
from zathura_game.rules.turns import respond

# Given a game that waits on a choice, returns one of its legal moves.
Bot = Callable[[Game, Random], str]


def random_move(game: Game, rng: Random) -> str:
    state = game.state
    return state.pending.move(state, state.pending.draw(state, rng.random()))


def play_out(
    game: Game,
    bots: Sequence[Bot | None],
    rng: Random,
    cap: int = MOVE_CAP,
    events: list[Event] | None = None,
) -> None:
    """Play until the game is over or has `cap` moves, adding what happens to `events`.

    It also stops at a choice for a seat whose bot is None.
    """
    state, luck = game.state, rng.random
    state.tell_to(events)
    while game.move_count < cap and not state.is_over:
        question = state.pending
        if question.is_chance():
            index = question.draw(state, luck())
        elif (bot := bots[question.actor]) is not None:
            index = game.index_of(bot(game, rng))
        else:
            return
        game.advance(question.move(state, index), index)


def play_on(
    game: Game, move: str, bots: Sequence[Bot | None], rng: Random, cap: int = MOVE_CAP
) -> None:
    """Make a move, and `play_out` from there, all with no events."""
    game.state.tell_to(None)
    game.advance(move, game.index_of(move))
    play_out(game, bots, rng, cap)


class Future:
    """Where an imagined game stopped. These mean what they do on a `Game`."""

    def __init__(self, state: State, move_count: int) -> None:
        self.winner: Final = state.winner
        self.move_count: Final = move_count
        self.turn_count: Final[int] = state.turns
        self.shut_orbs: Final[int] = state.shut_orbs


def imagine(game: Game, rng: Random, horizon: i64) -> Future:
    """One way that the game might go with random players, up to `horizon` moves from here.

    It goes just as `play_out` would with `random_move`, but keeps no moves.
    """
    state, luck = game.state.copy(), rng.random
    moves: i64 = 0
    while moves < horizon and not state.is_over:
        respond(state, state.pending.draw(state, luck()))
        moves += 1
    return Future(state, game.move_count + moves)
