"""Why a spin, a card or a space changed nothing."""

from typing import assert_never

from zathura_game.rules.events import Reason
from zathura_game.words.catalogue import marked


def why_nothing_happened(reason: Reason) -> str:  # noqa: C901 - a flat table
    """A sentence for `tr`, which may have the blank `name`."""
    match reason:
        case Reason.QUIET_CARD:
            return marked("That card does nothing, so {name} can relax.")
        case Reason.ON_TSOURIS:
            return marked("No card can move a ship off Tsouris-3, so {name} stays there.")
        case Reason.ON_EARTH:
            return marked("{name} is on Earth already, and cannot go any further back.")
        case Reason.ON_FINAL_SPACE:
            return marked("{name} is on the final space already, and cannot go any further.")
        case Reason.NO_TOKEN_AHEAD:
            return marked("There is no token left ahead, so {name} stays put.")
        case Reason.NOTHING_TO_GUARD:
            return marked(
                "There is no token ahead of {name} that the robot can get to, so it stays put."
            )
        case Reason.NOBODY_TO_TRADE_WITH:
            return marked(
                "The other ships are on this same space or on Tsouris-3, "
                "so {name} has nobody to trade with."
            )
        case Reason.NOBODY_AHEAD:
            return marked("Nobody who can trade is ahead, so {name} stays put.")
        case Reason.NOBODY_BEHIND:
            return marked("Nobody who can trade is behind, so {name} stays put.")
        case Reason.ALREADY_LEADING:
            return marked("A shooting star! But {name} is in the lead already, and stays here.")
        case Reason.STAR_SPENT:
            return marked("A shooting star! But {name} has just had a wish, and stays here.")
        case Reason.SAFE_ON_EARTH:
            return marked("The robot cannot reach Earth, so {name} is safe.")
        case Reason.SAFE_ON_SPIRAL:
            return marked("The robot cannot get onto the spiral, so {name} is safe.")
        case Reason.SAFE_ON_TSOURIS:
            return marked("The robot cannot land on Tsouris-3, so {name} is safe.")
        case Reason.NO_TRADE_ON_TSOURIS:
            return marked("Tsouris-3 will not let a ship go, so nobody trades places.")
        case Reason.SKIPPED_ON_TSOURIS:
            return marked("No card can move a ship off Tsouris-3, so the trade skips {name}.")
        case Reason.NO_TRADE_ON_ONE_SPACE:
            return marked("Both ships are on one space, so trading places changes nothing.")
        case Reason.ODD_SPIN:
            return marked("That is an odd number, so nobody gets free.")
        case Reason.NO_ORDER_AT_ORB:
            return marked("By your house rule, {name} takes no card.")
        case Reason.QUIET_STEP:
            return marked("Nothing happens, so {name} can relax.")
        case Reason.ALREADY_THERE:
            return marked("{name} is on that space already, and stays there.")
        case Reason.ALREADY_OWES_TURN:
            return marked("{name} will miss a turn already, and nobody misses two.")
        case Reason.NOTHING_TO_STEAL:
            return marked("Nobody else has a token, so {name} has nothing to take.")
        case Reason.HOUSE_IS_WHOLE:
            return marked("The house is whole, so there is nothing to mend.")
        case _:
            assert_never(reason)
