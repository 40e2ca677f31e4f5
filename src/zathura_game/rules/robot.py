"""Where the robot may stand, and the moves of its own that harm nobody (R4, R5)."""

from typing import Final

from mypy_extensions import i64

from zathura_game.rules.edition import EARTH
from zathura_game.rules.events import Errand, Reason, RobotMoved
from zathura_game.rules.state import State

_ONWARD: Final = 1
_BACK: Final = -1


def _can_reach(state: State, space: i64) -> bool:
    return EARTH < space < state.edition.spiral_start


def is_available(state: State, space: i64) -> bool:
    return (
        _can_reach(state, space)
        and space != state.edition.tsouris_or_nowhere
        and not any(ship.space == space for ship in state.ships)
    )


def move_robot(state: State, space: i64, errand: Errand) -> None:
    start = state.robot
    state.robot = space
    state.tell(RobotMoved(start, space, errand))


def _move_to_first_available(state: State, space: i64, way: i64, errand: Errand) -> bool:
    """Looking from `space` on."""
    while _can_reach(state, space):
        if is_available(state, space):
            move_robot(state, space, errand)
            return True
        space += way
    return False


def retreat(state: State) -> None:
    """R5. The spiral starts at 8 or later, so some space is always available."""
    behind = state.robot - state.edition.robot_setback
    if not _move_to_first_available(state, behind, _BACK, Errand.RETREAT):
        _move_to_first_available(state, EARTH + 1, _ONWARD, Errand.RETREAT)


def skip_tsouris(state: State) -> None:
    """R4."""
    _move_to_first_available(state, state.you.space + 1, _ONWARD, Errand.SKIP_TSOURIS)
    state.nothing_happens(Reason.SAFE_ON_TSOURIS)


def guard_next_token(state: State) -> None:
    """The `robot_guard` order."""
    for space in state.token_spaces:
        if space > state.you.space and is_available(state, space):
            move_robot(state, space, Errand.GUARD)
            return
    state.nothing_happens(Reason.NOTHING_TO_GUARD)
