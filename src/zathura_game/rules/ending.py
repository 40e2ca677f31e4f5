"""The end (E): a ship enters Zathura, or the house is gone."""

from zathura_game.rules.events import Harm, PieceLost, Won, ZorgonsWon
from zathura_game.rules.state import State


def enter_zathura(state: State) -> None:
    """E1."""
    state.winner = state.turn
    state.tell(Won(state.turn))


def lose_piece(state: State, harm: Harm) -> None:
    """E2."""
    state.house -= 1
    state.tell(PieceLost(state.house, harm))
    if state.house == 0:
        state.tell(ZorgonsWon())
