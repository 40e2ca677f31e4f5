"""The sorts of question: chance, a choice, and a duty that asks nobody."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.edition import Token
from zathura_game.rules.state import ILLEGAL, SEATS, Question, State

# The indexes of a toss's two outcomes.
GOOD: Final = 0
BAD: Final = 1

PICKS: Final = [f"pick {seat}" for seat in SEATS]


@mypyc_attr(acyclic=True)
class Chance(Question):
    """A question for luck. Unless a subclass weighs them, its moves are equally likely."""

    def is_chance(self) -> bool:
        return True

    def odds(self, state: State) -> dict[str, float]:
        bag = self.moves(state)
        counts: dict[str, int] = {}
        for move in bag:
            counts[move] = counts.get(move, 0) + 1
        return {move: count / len(bag) for move, count in counts.items()}


@mypyc_attr(acyclic=True)
class Toss(Chance):
    """Chance with a good outcome and a bad one, either of which may be impossible."""

    def good_odds(self, state: State) -> float:
        raise NotImplementedError

    def draw(self, state: State, luck: float) -> i64:
        return GOOD if luck < self.good_odds(state) else BAD

    def odds(self, state: State) -> dict[str, float]:
        good = self.good_odds(state)
        both = {self.move(state, GOOD): good, self.move(state, BAD): 1 - good}
        return {move: odds for move, odds in both.items() if odds > 0}

    def moves(self, state: State) -> list[str]:
        return list(self.odds(state))

    def index_of(self, state: State, move: str) -> i64:
        good = self.good_odds(state)
        if good > 0 and move == self.move(state, GOOD):
            return GOOD
        return BAD if good < 1 and move == self.move(state, BAD) else ILLEGAL


@mypyc_attr(acyclic=True)
class Choice(Question):
    """A question for a player. With one option, that option is taken without asking."""

    def comes_up(self, state: State) -> bool:
        if self.count(state) > 1:
            return True
        state.pending = self.then
        self.answer(state, 0)
        return False


@mypyc_attr(acyclic=True)
class PickSeat(Choice):
    def __init__(self, actor: i64, seats: list[int]) -> None:
        super().__init__(actor)
        self.seats: Final = seats

    def count(self, state: State) -> int:
        return len(self.seats)

    def move(self, state: State, index: i64) -> str:
        return PICKS[self.seats[index]]


@mypyc_attr(acyclic=True)
class Duty(Question):
    """Something that waits its turn among the questions, and is then done without asking."""

    def comes_up(self, state: State) -> bool:
        state.pending = self.then
        self.do(state)
        return False

    def do(self, state: State) -> None:
        raise NotImplementedError


def spelled(verb: str) -> dict[Token, str]:
    """The move for each kind of token, such as `play fire`."""
    return {token: f"{verb} {token}" for token in Token}
