"""House rules (H): changes that a table may switch on."""

import reprlib
from collections.abc import Iterable
from enum import StrEnum
from typing import Final

from zathura_game.errors import SetupError, WrongType


class HouseRule(StrEnum):
    MAY_KEEP_TOKENS = "may_keep_tokens"
    MAY_DECLINE_HELP = "may_decline_help"
    ROBOT_HELP_TRADES_PLACES = "robot_help_trades_places"
    NO_ORDER_AT_ORB = "no_order_at_orb"


_ALL: Final = list(HouseRule)


def parse_house_rules(names: object) -> tuple[HouseRule, ...]:
    """The named rules, once each and in a fixed order."""
    if isinstance(names, str):
        raise SetupError(f"House rules come as a list: write [{reprlib.repr(names)}].")
    if not isinstance(names, (tuple, list, Iterable)):
        raise WrongType(f"House rules come as a list of names, not as {reprlib.repr(names)}.")
    wanted = list(names)
    if not wanted:
        return ()
    for name in wanted:
        if name not in _ALL:
            raise SetupError(
                f"There is no house rule {reprlib.repr(name)}. Choose from: {', '.join(HouseRule)}."
            )
    return tuple([rule for rule in _ALL if rule in wanted])
