"""The `robot` order (R1 to R4)."""

from zathura_game.rules.defense import Danger, face
from zathura_game.rules.edition import EARTH, Token
from zathura_game.rules.events import Errand, Reason, Threat
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.movement import flee_robot
from zathura_game.rules.robot import move_robot, skip_tsouris
from zathura_game.rules.state import State


def robot_attacks(state: State) -> None:
    if state.here == EARTH:
        state.nothing_happens(Reason.SAFE_ON_EARTH)
    elif state.here >= state.edition.spiral_start:
        state.nothing_happens(Reason.SAFE_ON_SPIRAL)
    elif state.on_tsouris(state.you):
        skip_tsouris(state)
    else:
        attack = RobotAttack(state.robot)
        move_robot(state, state.here, Errand.ATTACK)
        face(state, attack)


class RobotAttack(Danger):
    threat = Threat.ROBOT_ATTACK
    stopped_by = (Token.REPROGRAM,)

    def __init__(self, came_from: int) -> None:
        self.came_from = came_from

    def help_trades_places(self, state: State) -> bool:
        return HouseRule.ROBOT_HELP_TRADES_PLACES in state.house_rules

    def stopped(self, state: State) -> None:
        """R1."""
        move_robot(state, self.came_from, Errand.RETURN)

    def strikes(self, state: State) -> None:
        """R2."""
        flee_robot(state)
