"""Where the robot may stand, and the moves of its own that harm nobody (R4, R5)."""

from collections.abc import Iterable

from zathura_game.rules.edition import EARTH
from zathura_game.rules.events import Errand, Reason, RobotMoved
from zathura_game.rules.state import State


def is_available(state: State, space: int) -> bool:
    return (
        EARTH < space < state.edition.spiral_start
        and space != state.edition.tsouris
        and space not in state.ships
    )


def move_robot(state: State, space: int, errand: Errand) -> None:
    start = state.robot
    state.robot = space
    state.tell(RobotMoved(start, space, errand))


def _move_to_first_available(state: State, spaces: Iterable[int], errand: Errand) -> bool:
    for space in spaces:
        if is_available(state, space):
            move_robot(state, space, errand)
            return True
    return False


def retreat(state: State) -> None:
    """R5. The spiral starts at 8 or later, so some space is always available."""
    behind = range(state.robot - state.edition.robot_setback, EARTH, -1)
    if not _move_to_first_available(state, behind, Errand.RETREAT):
        _move_to_first_available(state, range(1, state.edition.spiral_start), Errand.RETREAT)


def skip_tsouris(state: State) -> None:
    """R4."""
    beyond = range(state.here + 1, state.edition.spiral_start)
    _move_to_first_available(state, beyond, Errand.SKIP_TSOURIS)
    state.nothing_happens(Reason.SAFE_ON_TSOURIS)


def guard_next_token(state: State) -> None:
    """The `robot_guard` order."""
    ahead = [space for space in state.token_spaces if space > state.here]
    if not _move_to_first_available(state, ahead, Errand.GUARD):
        state.nothing_happens(Reason.NOTHING_TO_GUARD)
