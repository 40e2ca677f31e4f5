"""The game in numbers, as both libraries want it: actions, observations and rewards."""

import operator
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from zathura_game.editions.limits import MAX_OPTIONS, MAX_STEPS
from zathura_game.errors import IllegalMove
from zathura_game.mistakes import show
from zathura_game.rules.edition import Edition, Token
from zathura_game.rules.events import Threat
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.position import Position
from zathura_game.rules.state import SEATS, Ask
from zathura_game.rules.steps import CHOOSE_MOVES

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

_ASKS_OF_FORMAT_2 = (Ask.CHOOSE, Ask.SHIP, Ask.STEAL, Ask.TAKE)
_ASKS_OF_FORMAT_1 = tuple(ask for ask in Ask if ask not in _ASKS_OF_FORMAT_2)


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


def is_cut_short(game: Game) -> bool:
    return game.winner is None and game.move_count >= MOVE_CAP


def rewards(game: Game) -> list[float]:
    """Losing the race is better than losing the house."""
    if game.winner == "zorgons":
        return [-1.0] * game.players
    return _flags(range(game.players), [game.winner])


def observe(game: Game, observer: int) -> dict[str, list[float]]:
    """All that bears on the game's future, in named parts of fixed sizes, from 0 to 1."""
    position, edition, seats = game.live_position(), game.edition, range(game.players)
    tokens, face_down = max(1, len(edition.tokens)), position.face_down
    deck = Counter([card.id for card in position.deck])
    parts = {
        "observer": _flags(seats, [observer]),
        "turn": _flags(seats, [position.turn]),
        "ships": [ship / edition.final for ship in position.ships],
        "held": [float(held) for held in position.held],
        "owes_turn": [float(owes) for owes in position.owes_turn],
        "tokens": [hand.count(token) / tokens for hand in position.tokens for token in Token],
        "robot": [position.robot / edition.final],
        "house": [position.house / edition.house_pieces],
        "console": [deck[card.id] / card.count for card in edition.cards],
        "face_down": [face_down.count(token) / tokens for token in Token],
        "token_spaces": _flags(edition.z_spaces, position.token_spaces),
        "star_spent": [float(position.star_spent)],
        "winner": _flags(seats, [position.winner]),
        "moves": [game.move_count / MOVE_CAP],
    } | _observe_question(position, seats)
    return parts | _observe_card(position, seats) if edition.format > 1 else parts


def _observe_question(position: Position, seats: range) -> dict[str, list[float]]:
    question = position.question
    offers = question.offers if question else {}
    came_from = question.robot_came_from if question else None
    return {
        "actor": _flags(seats, [question.actor] if question else []),
        "question": _flags(_ASKS_OF_FORMAT_1, [question.kind] if question else []),
        # Only a spin and an order ever wait below it, and always in that order.
        "still_due": _flags([Ask.SPIN, Ask.CARD], question.still_due if question else []),
        "threat": _flags(Threat, [question.threat] if question else []),
        "robot_came_from": [(came_from or 0) / position.edition.final],
        "offers": [float(offers.get(seat) is token) for seat in seats for token in Token],
        "in_line": _flags(seats, question.in_line if question else []),
    }


def _observe_card(position: Position, seats: range) -> dict[str, list[float]]:
    """How far the card that is being obeyed has got."""
    question = position.question
    card = question.card if question else None
    place = question.place if question else ()
    steps = range(1, MAX_STEPS + 1)
    return {
        "card_question": _flags(_ASKS_OF_FORMAT_2, [question.kind] if question else []),
        "card": _flags([each.id for each in position.edition.cards], [card.id] if card else []),
        "step": _flags(steps, place[:1]),
        "option": _flags(range(1, MAX_OPTIONS + 1), place[1:2]),
        "step_of_option": _flags(steps, place[2:]),
        "obeying": _flags(seats, [question.seat] if question else []),
        "still_to_obey": _flags(seats, question.still_to_obey if question else []),
        "holder": _flags(seats, [question.holder] if question else []),
    }


def _flags(possible: Iterable[object], actual: Collection[object]) -> list[float]:
    return [float(each in actual) for each in possible]
