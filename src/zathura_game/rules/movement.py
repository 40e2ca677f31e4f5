"""Spinning, moving and landing (M, L)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.defense import Danger, face
from zathura_game.rules.edition import EARTH, Feature, Token
from zathura_game.rules.events import Cause, Reason, ShipMoved, Spun, Threat, TokenTaken
from zathura_game.rules.questions import Chance, spelled
from zathura_game.rules.robot import retreat
from zathura_game.rules.state import Ask, State
from zathura_game.rules.tsouris import catch, free_the_others

_TOKEN_MOVES: Final = spelled("token")


@mypyc_attr(acyclic=True, free_list_len=1)
class Spin(Chance):
    kind = Ask.SPIN

    def count(self, state: State) -> int:
        return len(state.edition.faces)

    def move(self, state: State, index: i64) -> str:
        return state.edition.spin_moves[index]

    def answer(self, state: State, index: i64) -> None:
        number: i64 = state.edition.faces[index]
        if state.watched:
            state.tell(Spun(self.actor, number))
        free_the_others(state, number)
        if not state.you.held:
            state.star_spent = False
            move_to(state, space_after(state, number), Cause.SPIN)
        elif number % 2:
            state.nothing_happens(Reason.ODD_SPIN)


def space_after(state: State, spaces: i64) -> i64:
    """M1: no ship goes past either end of the track."""
    space = state.you.space + spaces
    if space < EARTH:
        return EARTH
    if space > state.edition.final:
        return state.edition.final
    return space


def space_after_setback(state: State) -> i64:
    return space_after(state, -state.edition.robot_setback)


def flee_robot(state: State) -> None:
    move_to(state, space_after_setback(state), Cause.ROBOT)


def move_to(state: State, space: i64, cause: Cause) -> None:
    """M2: a ship lands unless it is already there."""
    start = state.you.space
    if space == start:
        state.nothing_happens(_why_it_stays(state, space))
        return
    state.you.space = space
    if state.watched:
        state.tell(ShipMoved(state.you.seat, start, space, cause))
    if state.robot == space:
        face(state, _ROBOT_IN_THE_WAY)
    else:
        _use_space(state)


def _why_it_stays(state: State, space: i64) -> Reason:
    if space == EARTH:
        return Reason.ON_EARTH
    return Reason.ON_FINAL_SPACE if space == state.edition.final else Reason.ALREADY_THERE


class RobotInTheWay(Danger):
    """L1."""

    def is_stopped_by(self, token: Token) -> bool:
        return token is Token.REPROGRAM

    def allows_help(self) -> bool:
        return False

    def stopped(self, state: State) -> None:
        retreat(state)
        _use_space(state)

    def strikes(self, state: State) -> None:
        flee_robot(state)


_ROBOT_IN_THE_WAY: Final = RobotInTheWay(Threat.ROBOT_IN_THE_WAY)


def _use_space(state: State) -> None:
    """L2 to L5."""
    feature = state.edition.features[state.you.space]
    if feature is None:
        return
    if feature is Feature.Z:
        for number, space in enumerate(state.token_spaces):
            if space == state.you.space:
                state.ask(TurnTokenOver(state.you.seat, number))
                return
    elif feature is Feature.TSOURIS:
        catch(state)
    elif feature is Feature.STAR:
        _wish_on_star(state)


@mypyc_attr(acyclic=True, free_list_len=1)
class TurnTokenOver(Chance):
    """L2. `number` says which of the spaces that still have a token."""

    kind = Ask.TOKEN

    def __init__(self, actor: i64, number: i64) -> None:
        super().__init__(actor)
        self.number: Final = number

    def count(self, state: State) -> int:
        return len(state.face_down)

    def move(self, state: State, index: i64) -> str:
        return _TOKEN_MOVES[state.face_down[index]]

    def answer(self, state: State, index: i64) -> None:
        token, space = state.face_down.pop(index), state.token_spaces.pop(self.number)
        state.you.tokens.append(token)
        state.tell(TokenTaken(self.actor, space, token))


def _wish_on_star(state: State) -> None:
    """L4."""
    leader: i64 = EARTH
    for seat in state.you.others:
        leader = max(leader, state.ships[seat].space)
    if state.you.space > leader:
        state.nothing_happens(Reason.ALREADY_LEADING)
    elif state.star_spent:
        state.nothing_happens(Reason.STAR_SPENT)
    else:
        state.star_spent = True
        move_to(state, space_after(state, leader + 1 - state.you.space), Cause.STAR)
