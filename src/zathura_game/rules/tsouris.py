"""Tsouris-3 (G): being caught, being freed, and the lever."""

from zathura_game.rules.events import Caught, Freed, LeverPressed
from zathura_game.rules.state import Ask, Question, State


def catch(state: State) -> None:
    """L3."""
    state.held[state.you] = True
    state.tell(Caught(state.you))


def free_the_others(state: State, spin: int) -> None:
    """G3."""
    if spin % 2 == 0:
        for seat in state.others():
            if state.held[seat]:
                state.held[seat] = False
                state.tell(Freed(seat, state.you))


class Lever(Question):
    """The one choice that is asked although it has a single option."""

    kind = Ask.LEVER

    def moves(self, state: State) -> list[str]:
        return ["lever"]

    def answer(self, state: State, move: str) -> None:
        state.tell(LeverPressed(self.actor))
