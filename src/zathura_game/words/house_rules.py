"""Each house rule's title and explanation."""

from typing import assert_never

from zathura_game.rules.house_rules import HouseRule
from zathura_game.words.catalogue import tr


def describe_house_rule(rule: HouseRule) -> tuple[str, str]:
    match rule:
        case HouseRule.MAY_KEEP_TOKENS:
            return tr("You may keep your tokens"), tr(
                "You can save a token instead of playing it. "
                "Then the trouble comes, and nobody helps."
            )
        case HouseRule.MAY_DECLINE_HELP:
            return tr("You may say no to help"), tr(
                "You can turn down every offer of a token, if you would rather not trade places."
            )
        case HouseRule.ROBOT_HELP_TRADES_PLACES:
            return tr("Robot help trades places"), tr(
                "Whoever stops the robot for you trades places with you, just as with Zorgons."
            )
        case HouseRule.NO_ORDER_AT_ORB:
            return tr("No card at Zathura's door"), tr(
                "If you spin the planet and it stays shut, your turn ends without a card."
            )
        case _:
            assert_never(rule)
