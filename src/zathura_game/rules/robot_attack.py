"""The `robot` order (R1 to R4)."""

from mypy_extensions import mypyc_attr

from zathura_game.rules.defense import Danger, face
from zathura_game.rules.edition import EARTH, Token
from zathura_game.rules.events import Errand, Reason, Threat
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.movement import flee_robot
from zathura_game.rules.robot import move_robot, skip_tsouris
from zathura_game.rules.state import State


def robot_attacks(state: State) -> None:
    if state.you.space == EARTH:
        state.nothing_happens(Reason.SAFE_ON_EARTH)
    elif state.you.space >= state.edition.spiral_start:
        state.nothing_happens(Reason.SAFE_ON_SPIRAL)
    elif state.on_tsouris(state.you):
        skip_tsouris(state)
    else:
        attack = RobotAttack(state.robot)
        move_robot(state, state.you.space, Errand.ATTACK)
        face(state, attack)


@mypyc_attr(acyclic=True, free_list_len=1)
class RobotAttack(Danger):
    def __init__(self, came_from: int) -> None:
        super().__init__(Threat.ROBOT_ATTACK)
        self.came_from = came_from

    def is_stopped_by(self, token: Token) -> bool:
        return token is Token.REPROGRAM

    def help_trades_places(self, state: State) -> bool:
        return HouseRule.ROBOT_HELP_TRADES_PLACES in state.house_rules

    def stopped(self, state: State) -> None:
        """R1."""
        move_robot(state, self.came_from, Errand.RETURN)

    def strikes(self, state: State) -> None:
        """R2."""
        flee_robot(state)
