"""The game as programs see it: one question at a time, answered by a move."""

import reprlib
from collections.abc import Iterable
from numbers import Integral
from random import Random
from typing import Final, TypedDict, cast

from mypy_extensions import i64

from zathura_game.errors import IllegalMove, SetupError, WrongType
from zathura_game.rules.edition import Edition
from zathura_game.rules.events import Event
from zathura_game.rules.house_rules import parse_house_rules
from zathura_game.rules.position import Position
from zathura_game.rules.questions import Chance
from zathura_game.rules.state import ILLEGAL, SEATS, Question, State, set_up
from zathura_game.rules.state import Winner as Winner
from zathura_game.rules.turns import respond, run_on

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = len(SEATS)
# E3: the rules have no cap, so whatever plays unattended stops here.
MOVE_CAP: Final = 5000


class Summary(TypedDict):
    ships: list[int]
    held: list[bool]
    tokens: list[list[str]]
    robot: int
    house: int
    winner: Winner


class Game:
    """A game of Zathura. `state`, `question`, `index_of` and `advance` are for the rules alone.

    What users pass is typed `object`, or the compiled build would refuse a wrong type itself,
    with an error that names no cure.
    """

    def __init__(self, edition: object, players: object = 2, house_rules: object = ()) -> None:
        if not isinstance(edition, Edition):
            raise WrongType("A game needs an Edition: pass load_edition(name_or_path).")
        if (
            not isinstance(players, (int, Integral))
            or not MIN_PLAYERS <= int(players) <= MAX_PLAYERS
        ):
            raise SetupError(f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players.")
        self.state = set_up(edition, int(players), parse_house_rules(house_rules))
        run_on(self.state)
        self._moves: list[str] = []
        # What `sample` drew for this question, which saves `play` from searching for it.
        self._sampled: i64 = ILLEGAL

    @property
    def edition(self) -> Edition:
        return self.state.edition

    @property
    def players(self) -> int:
        return self.state.players

    @property
    def house_rules(self) -> list[str]:
        return [rule.value for rule in self.state.house_rules]

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return self._moves.copy()

    @property
    def move_count(self) -> int:
        return len(self._moves)

    @property
    def turn_count(self) -> int:
        """The turns that have begun, passed ones too."""
        return self.state.turns

    @property
    def shut_orbs(self) -> int:
        """How often the orb has stayed shut."""
        return self.state.shut_orbs

    @property
    def question(self) -> Question | None:
        return None if self.state.is_over else self.state.pending

    @property
    def actor(self) -> int | None:
        """Who must answer next, or None after the end."""
        return None if self.state.is_over else int(self.state.pending.actor)

    @property
    def is_chance(self) -> bool:
        return not self.state.is_over and self.state.pending.is_chance()

    @property
    def winner(self) -> Winner:
        return self.state.winner

    def legal_moves(self) -> list[str]:
        """The possible moves, in the order given in docs/library.md."""
        if self.state.is_over:
            return []
        moves = self.state.pending.moves(self.state)
        return list(dict.fromkeys(moves)) if self.is_chance else moves

    def odds(self) -> dict[str, float]:
        """For chance, the probability of each legal move; otherwise empty."""
        question = self.question
        return question.odds(self.state) if isinstance(question, Chance) else {}

    def sample(self, rng: Random) -> str:
        """Draw an answer to a chance question, without playing it."""
        if not self.is_chance:
            raise IllegalMove(f"There is no chance to sample. {self._expectation()}")
        state = self.state
        index = self._sampled = state.pending.draw(state, rng.random())
        return state.pending.move(state, index)

    def play(self, move: object) -> list[Event]:
        """Play a move, run on to the next question, and return what happened."""
        index = self.index_of(move)
        events: list[Event] = []
        self.state.tell_to(events)
        self.advance(cast(str, move), index)
        return events

    def play_slowly(self, move: object) -> list[tuple[Event, Position]]:
        """`play`, with the position that each event left. No question is up in those."""
        trail: list[State] = []
        self.state.trail = trail
        try:
            events = self.play(move)
        finally:
            self.state.trail = None
        return [(event, Position(trail[index], None)) for index, event in enumerate(events)]

    def index_of(self, move: object) -> i64:
        state, index = self.state, self._sampled
        if index != ILLEGAL and move is state.pending.move(state, index):
            return index
        return self._search_for(move)

    def _search_for(self, move: object) -> i64:
        if not self.state.is_over and isinstance(move, str):
            index = self.state.pending.index_of(self.state, move)
            if index != ILLEGAL:
                return index
        raise IllegalMove(f"{reprlib.repr(move)} cannot be played now. {self._expectation()}")

    def advance(self, move: str, index: i64) -> None:
        """Play a legal move, telling whoever the state tells."""
        self._sampled = ILLEGAL
        respond(self.state, index)
        self._moves.append(move)

    def copy(self) -> "Game":
        twin = Game(self.edition, self.players)
        twin.state = self.state.copy()
        twin._moves = self._moves.copy()
        return twin

    def position(self) -> Position:
        return Position(self.state.copy(), self.question)

    def live_position(self) -> Position:
        """`position` without its copy, for a quick look. It is no good after the next move."""
        return Position(self.state, self.question)

    def summary(self) -> Summary:
        state = self.state
        return {
            "ships": [ship.space for ship in state.ships],
            "held": [ship.held for ship in state.ships],
            "tokens": [sorted(token.value for token in ship.tokens) for ship in state.ships],
            "robot": state.robot,
            "house": state.house,
            "winner": self.winner,
        }

    def _expectation(self) -> str:
        moves = self.legal_moves()
        if not moves:
            return "The game is over."
        more = f" and {len(moves) - 8} more" if len(moves) > 8 else ""
        return f"The game waits on seat {self.actor} for: {', '.join(moves[:8])}{more}."

    def _history(self) -> tuple[Edition, int, list[str], list[str]]:
        return self.edition, self.players, self.house_rules, self._moves

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._history() == other._history()

    def __reduce__(self) -> tuple[object, ...]:
        return replay, self._history()

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game of {self.edition.name!r}, {self.players} players, {self.move_count} moves>"


def replay(
    edition: Edition, players: int, house_rules: Iterable[str], moves: Iterable[object]
) -> Game:
    game = Game(edition, players, house_rules)
    for move in moves:
        game.play(move)
    return game
