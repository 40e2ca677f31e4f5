"""Tsouris-3 (G): being caught, being freed, and the lever."""

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.events import Caught, Freed, LeverPressed
from zathura_game.rules.state import Ask, Question, State


def catch(state: State) -> None:
    """L3."""
    state.you.held = True
    state.tell(Caught(state.you.seat))


def free_the_others(state: State, spin: i64) -> None:
    """G3."""
    if spin % 2 == 0:
        for seat in state.you.others:
            if state.ships[seat].held:
                state.ships[seat].held = False
                state.tell(Freed(seat, state.you.seat))


@mypyc_attr(acyclic=True, free_list_len=1)
class Lever(Question):
    """The one choice that is asked although it has a single option."""

    kind = Ask.LEVER

    def count(self, state: State) -> int:
        return 1

    def move(self, state: State, index: i64) -> str:
        return "lever"

    def answer(self, state: State, index: i64) -> None:
        state.tell(LeverPressed(self.actor))
