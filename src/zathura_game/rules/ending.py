"""The end (E): a ship enters Zathura, or the house is gone. And K6, which goes against E2."""

from zathura_game.rules.events import Harm, PieceLost, PieceRegained, Reason, Won, ZorgonsWon
from zathura_game.rules.state import State


def enter_zathura(state: State) -> None:
    """E1."""
    state.is_over = True
    state.tell(Won(state.you.seat))


def lose_piece(state: State, harm: Harm) -> None:
    """E2."""
    state.house -= 1
    state.is_over = state.house == 0
    state.tell(PieceLost(state.house, harm))
    if state.is_over:
        state.tell(ZorgonsWon())


def regain_piece(state: State) -> None:
    """K6."""
    if state.house == state.edition.house_pieces:
        state.nothing_happens(Reason.HOUSE_IS_WHOLE)
    else:
        state.house += 1
        state.tell(PieceRegained(state.house))
