"""Navigating with the asteroid die (N)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.edition import Color
from zathura_game.rules.ending import lose_piece
from zathura_game.rules.events import Harm, NavigationBegan, Rolled, RollerPicked
from zathura_game.rules.questions import GOOD, PickSeat, Toss
from zathura_game.rules.state import Ask, State

NOBODY: Final[list[int]] = []


def _color(state: State) -> Color:
    return state.edition.colors[state.you.space]


def navigate(state: State) -> None:
    color = _color(state)
    if state.watched:
        state.tell(NavigationBegan(state.you.seat, color))
    state.ask(Roll(state.you.seat, state.you.others if color is Color.RED else NOBODY, 0))


@mypyc_attr(acyclic=True, free_list_len=1)
class Roll(Toss):
    """`helpers` roll after you, and `asked` of them have been asked to."""

    kind = Ask.ROLL

    def __init__(self, actor: i64, helpers: list[int], asked: i64) -> None:
        super().__init__(actor)
        self.helpers: Final = helpers
        self.asked: Final = asked

    def good_odds(self, state: State) -> float:
        return state.edition.safe_odds

    def move(self, state: State, index: i64) -> str:
        return "roll safe" if index == GOOD else "roll hit"

    def answer(self, state: State, index: i64) -> None:
        safe = index == GOOD
        if state.watched:
            state.tell(Rolled(self.actor, safe))
        if safe:
            return
        if self.asked < len(self.helpers):
            state.ask(Roll(self.helpers[self.asked], self.helpers, self.asked + 1))
        elif self.actor == state.you.seat and _color(state) is Color.BLUE:
            state.ask(PickRoller(self.actor, state.you.others))
        else:
            lose_piece(state, Harm.NAVIGATION)


@mypyc_attr(acyclic=True, free_list_len=1)
class PickRoller(PickSeat):
    """N2, on a blue space."""

    kind = Ask.ROLLER

    def answer(self, state: State, index: i64) -> None:
        roller = self.seats[index]
        state.tell(RollerPicked(self.actor, roller))
        state.ask(Roll(roller, NOBODY, 0))
