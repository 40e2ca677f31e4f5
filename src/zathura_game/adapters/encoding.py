"""The game in numbers, as both libraries want it: actions, observations and rewards."""

import operator
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from zathura_game.documents import show
from zathura_game.errors import IllegalMove
from zathura_game.rules.defense import Accept, Defend, Offer
from zathura_game.rules.edition import Edition, Token
from zathura_game.rules.events import Threat
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.navigation import Roll
from zathura_game.rules.robot_attack import RobotAttack
from zathura_game.rules.state import SEATS, Ask
from zathura_game.rules.trading import PickTrade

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


def is_cut_short(game: Game) -> bool:
    return game.winner is None and game.move_count >= MOVE_CAP


def rewards(game: Game) -> list[float]:
    """Losing the race is better than losing the house."""
    if game.winner == "zorgons":
        return [-1.0] * game.players
    return _flags(range(game.players), [game.winner])


def observe(game: Game, observer: int) -> dict[str, list[float]]:
    """All that bears on the game's future, in named parts of fixed sizes, from 0 to 1."""
    state, edition, seats = game.state, game.edition, range(game.players)
    tokens, console = max(1, len(edition.tokens)), Counter(state.console)
    return {
        "observer": _flags(seats, [observer]),
        "turn": _flags(seats, [state.turn]),
        "ships": [ship / edition.final for ship in state.ships],
        "held": [float(held) for held in state.held],
        "owes_turn": [float(owes) for owes in state.owes_turn],
        "tokens": [hand.count(token) / tokens for hand in state.tokens for token in Token],
        "robot": [state.robot / edition.final],
        "house": [state.house / edition.house_pieces],
        "console": [console[move] / card.count for move, card in edition.card_by_move.items()],
        "face_down": [state.face_down.count(f"token {token}") / tokens for token in Token],
        "token_spaces": _flags(edition.z_spaces, state.token_spaces),
        "star_spent": [float(state.star_spent)],
        "winner": _flags(seats, [state.winner]),
        "moves": [game.move_count / MOVE_CAP],
    } | _observe_question(game)


def _observe_question(game: Game) -> dict[str, list[float]]:
    question, seats = game.question, range(game.players)
    danger = question.danger if isinstance(question, Defend | Offer | Accept) else None
    offers = question.offers if isinstance(question, Offer | Accept) else {}
    came_from = danger.came_from if isinstance(danger, RobotAttack) else 0
    in_line: list[int] = []
    if isinstance(question, Offer):
        in_line = question.unasked
    elif isinstance(question, Roll):
        in_line = question.next_rollers
    elif isinstance(question, PickTrade):
        in_line = question.seats
    return {
        "actor": _flags(seats, [game.actor]),
        "question": _flags(Ask, [question.kind] if question else []),
        # Only a spin and an order ever wait below it, and always in that order.
        "still_due": _flags([Ask.SPIN, Ask.CARD], [due.kind for due in game.state.pending[:-1]]),
        "threat": _flags(Threat, [danger.threat] if danger else []),
        "robot_came_from": [came_from / game.edition.final],
        "offers": [float(offers.get(seat) is token) for seat in seats for token in Token],
        "in_line": _flags(seats, in_line),
    }


def _flags(possible: Iterable[object], actual: Collection[object]) -> list[float]:
    return [float(each in actual) for each in possible]
