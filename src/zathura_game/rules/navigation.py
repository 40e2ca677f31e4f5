"""Navigating with the asteroid die (N)."""

from mypy_extensions import mypyc_attr

from zathura_game.rules.edition import Color
from zathura_game.rules.ending import lose_piece
from zathura_game.rules.events import Harm, NavigationBegan, Rolled, RollerPicked
from zathura_game.rules.state import Ask, Choice, State, Toss, number_in, picks


def _color(state: State) -> Color:
    return state.edition.spaces[state.here].color


def navigate(state: State) -> None:
    color = _color(state)
    state.tell(NavigationBegan(state.you, color))
    state.ask(Roll(state.you, state.others() if color is Color.RED else []))


@mypyc_attr(free_list_len=1)
class Roll(Toss):
    kind = Ask.ROLL
    good = "roll safe"
    bad = "roll hit"

    def __init__(self, actor: int, next_rollers: list[int]) -> None:
        super().__init__(actor)
        self.next_rollers = next_rollers

    def good_odds(self, state: State) -> float:
        return state.edition.safe_odds

    def answer(self, state: State, move: str) -> None:
        safe = move == self.good
        state.tell(Rolled(self.actor, safe))
        if safe:
            return
        if self.next_rollers:
            state.ask(Roll(self.next_rollers[0], self.next_rollers[1:]))
        elif self.actor == state.you and _color(state) is Color.BLUE:
            state.ask(PickRoller(self.actor))
        else:
            lose_piece(state, Harm.NAVIGATION)


class PickRoller(Choice):
    """N2, on a blue space."""

    kind = Ask.ROLLER

    def moves(self, state: State) -> list[str]:
        return picks(state.others())

    def answer(self, state: State, move: str) -> None:
        roller = number_in(move)
        state.tell(RollerPicked(self.actor, roller))
        state.ask(Roll(roller, []))
