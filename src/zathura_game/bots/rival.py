"""A player who looks ahead, and cares only about winning."""

import math
from random import Random
from typing import Final

from zathura_game.bots.foresight import CARDS_OWN, Foresight
from zathura_game.bots.friendly import gain, sensible_choice
from zathura_game.editions.missions import is_together
from zathura_game.rules.events import Threat
from zathura_game.rules.game import Game
from zathura_game.rules.playout import imagine
from zathura_game.rules.position import Position
from zathura_game.rules.question_view import QuestionView
from zathura_game.rules.state import Ask

# Counted in moves and not in seconds, so that any machine makes the same choice.
BUDGET: Final = 8_000
_HORIZON: Final = 1000
_MAX_ROUNDS: Final = 300


def rival_move(game: Game, rng: Random) -> str:
    """The move that wins most playouts. Its first thought stands unless it is clearly beaten."""
    moves, position = game.legal_moves(), game.position()
    question = position.question
    assert question is not None
    if is_together(game.edition):  # there is nobody to beat
        return sensible_choice(position, question)
    hunch = _first_thought(position, question)
    # Everyone rolls the same die, so it cannot matter who is asked to.
    if len(moves) == 1 or question.kind is Ask.ROLLER:
        return hunch
    wins = _try_each(game, moves, rng)
    return max(moves, key=lambda move: (_lead(wins[move], wins[hunch]), move == hunch))


def _first_thought(position: Position, question: QuestionView) -> str:
    """The sensible move, except that it helps only to get ahead or to save the last piece."""
    if question.kind in CARDS_OWN:
        return Foresight(position, 0, sensible_choice).best(question)
    if question.kind is Ask.OFFER:
        gets_ahead = gain(position, question, question.actor) < 0
        last_piece = question.threat is Threat.ZORGONS and position.house == 1
        if not gets_ahead and not last_piece:
            return "refuse"
    return sensible_choice(position, question)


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
    """How many more wins the first has, less two standard errors."""
    disagreements = sum(this != that for this, that in zip(these, those, strict=True))
    return sum(these) - sum(those) - 2 * math.sqrt(disagreements)
