"""Spinning, moving and landing (M, L)."""

from mypy_extensions import mypyc_attr

from zathura_game.rules.defense import Danger, face
from zathura_game.rules.edition import EARTH, Feature, Token
from zathura_game.rules.events import Cause, Reason, ShipMoved, Spun, Threat, TokenTaken
from zathura_game.rules.robot import retreat
from zathura_game.rules.state import Ask, Chance, State, token_in
from zathura_game.rules.tsouris import catch, free_the_others


@mypyc_attr(free_list_len=1)
class Spin(Chance):
    kind = Ask.SPIN

    def moves(self, state: State) -> list[str]:
        return state.edition.spin_moves

    def answer(self, state: State, move: str) -> None:
        number = state.edition.face_by_move[move]
        state.tell(Spun(self.actor, number))
        free_the_others(state, number)
        if not state.held[self.actor]:
            state.star_spent = False
            move_to(state, space_after(state, number), Cause.SPIN)
        elif number % 2:
            state.nothing_happens(Reason.ODD_SPIN)


def space_after(state: State, spaces: int) -> int:
    """M1: no ship goes past either end of the track."""
    return max(EARTH, min(state.here + spaces, state.edition.final))


def space_after_setback(state: State) -> int:
    return space_after(state, -state.edition.robot_setback)


def flee_robot(state: State) -> None:
    move_to(state, space_after_setback(state), Cause.ROBOT)


def move_to(state: State, space: int, cause: Cause) -> None:
    """M2: a ship lands unless it is already there."""
    if space == state.here:
        state.nothing_happens(_why_it_stays(state))
        return
    start = state.here
    state.ships[state.you] = space
    state.tell(ShipMoved(state.you, start, space, cause))
    if state.robot == space:
        face(state, RobotInTheWay())
    else:
        _use_space(state)


def _why_it_stays(state: State) -> Reason:
    if state.here == EARTH:
        return Reason.ON_EARTH
    return Reason.ON_FINAL_SPACE if state.here == state.edition.final else Reason.ALREADY_THERE


class RobotInTheWay(Danger):
    """L1."""

    threat = Threat.ROBOT_IN_THE_WAY
    stopped_by = (Token.REPROGRAM,)
    allows_help = False

    def stopped(self, state: State) -> None:
        retreat(state)
        _use_space(state)

    def strikes(self, state: State) -> None:
        flee_robot(state)


def _use_space(state: State) -> None:
    """L2 to L5."""
    feature = state.edition.spaces[state.here].feature
    if feature is Feature.Z and state.here in state.token_spaces:
        state.ask(TurnTokenOver(state.you))
    elif feature is Feature.TSOURIS:
        catch(state)
    elif feature is Feature.STAR:
        _wish_on_star(state)


class TurnTokenOver(Chance):
    """L2."""

    kind = Ask.TOKEN

    def moves(self, state: State) -> list[str]:
        return state.face_down

    def answer(self, state: State, move: str) -> None:
        token = token_in(move)
        state.face_down.remove(move)
        state.token_spaces.remove(state.here)
        state.tokens[self.actor].append(token)
        state.tell(TokenTaken(self.actor, state.here, token))


def _wish_on_star(state: State) -> None:
    """L4."""
    leader = max([state.ships[seat] for seat in state.others()])
    if state.here > leader:
        state.nothing_happens(Reason.ALREADY_LEADING)
    elif state.star_spent:
        state.nothing_happens(Reason.STAR_SPENT)
    else:
        state.star_spent = True
        move_to(state, min(leader + 1, state.edition.final), Cause.STAR)
