"""The board as everything outside the rules sees it. docs/library.md says how much is public."""

import reprlib

from zathura_game.errors import IllegalMove
from zathura_game.rules.edition import Card, Edition, Space, Token
from zathura_game.rules.events import Event
from zathura_game.rules.question_view import QuestionView
from zathura_game.rules.state import ILLEGAL, Question, State, Winner
from zathura_game.rules.turns import respond


class Position:
    """A picture of a game at one moment. It never changes the state that it is given."""

    def __init__(self, state: State, question: Question | None) -> None:
        self._state = state
        self._question = question

    @property
    def edition(self) -> Edition:
        return self._state.edition

    @property
    def track(self) -> tuple[Space, ...]:
        """By number, with Earth as 0."""
        return self._state.edition.spaces

    @property
    def spiral_start(self) -> int:
        return self._state.edition.spiral_start

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def ships(self) -> tuple[int, ...]:
        return tuple([ship.space for ship in self._state.ships])

    @property
    def held(self) -> tuple[bool, ...]:
        return tuple([ship.held for ship in self._state.ships])

    @property
    def owes_turn(self) -> tuple[bool, ...]:
        return tuple([ship.owes_turn for ship in self._state.ships])

    @property
    def tokens(self) -> tuple[tuple[Token, ...], ...]:
        return tuple([tuple(sorted(ship.tokens)) for ship in self._state.ships])

    @property
    def robot(self) -> int:
        return self._state.robot

    @property
    def house(self) -> int:
        return self._state.house

    @property
    def house_shown(self) -> int:
        """E1: a win makes it whole."""
        return self.edition.house_pieces if isinstance(self.winner, int) else self.house

    @property
    def orb_open(self) -> bool:
        return self._state.orb_open

    @property
    def winner(self) -> Winner:
        return self._state.winner

    @property
    def star_spent(self) -> bool:
        return self._state.star_spent

    @property
    def token_spaces(self) -> tuple[int, ...]:
        return tuple(self._state.token_spaces)

    @property
    def face_down(self) -> tuple[Token, ...]:
        return tuple(self._state.face_down)

    @property
    def deck(self) -> tuple[Card, ...]:
        return tuple([order.card for order in self._state.console])

    @property
    def cards_left(self) -> int:
        return len(self._state.console)

    @property
    def used_cards(self) -> tuple[Card, ...]:
        return tuple(self._state.used_cards)

    @property
    def used_tokens(self) -> tuple[Token, ...]:
        return tuple(self._state.used_tokens)

    @property
    def question(self) -> QuestionView | None:
        return None if self._question is None else QuestionView(self._state, self._question)

    def preview(self, move: object) -> tuple[list[Event], "Position"]:
        """What the move would cause, and the position after it."""
        question, state = self._question, self._state.copy()
        index = question.index_of(state, move) if question and isinstance(move, str) else ILLEGAL
        if index == ILLEGAL:
            raise IllegalMove(f"{reprlib.repr(move)} cannot be played here. Preview a legal move.")
        events: list[Event] = []
        state.tell_to(events)
        respond(state, index)
        return events, Position(state, None if state.is_over else state.pending)

    def __repr__(self) -> str:
        return f"<Position with ships on {list(self.ships)}, and a house of {self.house}>"
