"""The effects that can befall any ship (K2): `move`, `jump` and `lose_turn`. And `spin_again`."""

from mypy_extensions import i64

from zathura_game.rules.edition import EARTH, NOWHERE, Destination
from zathura_game.rules.events import Cause, Reason, TurnLost
from zathura_game.rules.movement import Spin, move_to
from zathura_game.rules.state import State


def destination(state: State, to: Destination | int | None) -> i64:
    if to is Destination.EARTH:
        return EARTH
    if to is Destination.TSOURIS:
        return state.edition.tsouris_or_nowhere
    if isinstance(to, int):
        return to
    return next((space for space in state.token_spaces if space > state.you.space), NOWHERE)


def fly_to(state: State, space: i64) -> None:
    if state.on_tsouris(state.you):
        state.nothing_happens(Reason.ON_TSOURIS)  # G2
    elif space == NOWHERE:
        state.nothing_happens(Reason.NO_TOKEN_AHEAD)
    else:
        move_to(state, space, Cause.CARD)


def spin_again(state: State) -> None:
    if state.on_tsouris(state.you):
        state.nothing_happens(Reason.ON_TSOURIS)
    elif state.you.space == state.edition.final:
        state.nothing_happens(Reason.ON_FINAL_SPACE)
    else:
        state.ask(Spin(state.you.seat))


def lose_turn(state: State) -> None:
    """K3: nobody owes more than one."""
    if state.you.owes_turn:
        state.nothing_happens(Reason.ALREADY_OWES_TURN)
    else:
        state.you.owes_turn = True
        state.tell(TurnLost(state.you.seat))
