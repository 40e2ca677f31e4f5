"""What each piece and rule does, in a sentence. Tips and taps both take their words from here."""

from collections.abc import Collection
from fractions import Fraction
from typing import assert_never

from zathura_game.editions.missions import is_together
from zathura_game.presenter.protocol import Topic
from zathura_game.rules.edition import Edition, Token
from zathura_game.rules.house_rules import HouseRule
from zathura_game.words.catalogue import tr, trn


def explain(topic: Topic, edition: Edition, house_rules: Collection[HouseRule]) -> str:  # noqa: C901 - a flat table
    can_reprogram = Token.REPROGRAM in edition.tokens
    match topic:
        case Topic.RACE if is_together(edition):
            return tr("We are one crew: if any ship reaches the black planet, we all win.")
        case Topic.RACE:
            return tr(
                "Reach the black planet first, and on your turn tap anything to see what it does."
            )
        case Topic.ZATHURA:
            return _planet(edition.orb_chance)
        case Topic.SPIRAL:
            return tr("The robot cannot get you on the spiral, where the track is cream.")
        case Topic.EARTH:
            return tr("Every ship starts on Earth, where the robot cannot get it.")
        case Topic.HOUSE:
            return tr("You all share one house: if its last piece is blasted off, everybody loses.")
        case Topic.SPINNER:
            return tr("Spin, and your ship flies that many spaces.")
        case Topic.CONSOLE:
            return tr("After you fly, turn the key and press GO for a card, then do what it says.")
        case Topic.RELOADING:
            return tr("When the cards run out, they are all mixed and go back in.")
        case Topic.DIE:
            return _die(edition.safe_chance)
        case Topic.COLORS:
            return tr(
                "After a miss, your space says who may try: "
                "white nobody, blue one friend, red everyone."
            )
        case Topic.RED:
            return tr("If you miss a roll on red, everyone else may try.")
        case Topic.BLUE:
            return tr("If you miss a roll on blue, one friend may try.")
        case Topic.WHITE:
            return tr("If you miss a roll on white, nobody can help.")
        case Topic.Z:
            return tr("Land on a Z token to take it: it gets you out of trouble once.")
        case Topic.TAKEN:
            return tr("The token that was here has been taken.")
        case Topic.FIRE:
            return tr("FIRE scares the Zorgons away, once, for you or for a friend.")
        case Topic.ASTRONAUT:
            return tr("The ASTRONAUT chases the Zorgons away, once, for you or for a friend.")
        case Topic.REPROGRAM:
            return tr("REPROGRAM stops the robot, once, for you or for a friend.")
        case Topic.ZORGONS:
            return zorgons(edition.tokens)
        case Topic.ROBOT:
            if can_reprogram:
                return tr(
                    "Meet the robot and you go back {setback}, unless REPROGRAM stops it.",
                    setback=edition.robot_setback,
                )
            return tr("Meet the robot and you go back {setback}.", setback=edition.robot_setback)
        case Topic.GUARD:
            if can_reprogram:
                return tr("Only a ship with REPROGRAM can take a token from under the robot.")
            return tr("Nobody can take a token from under the robot.")
        case Topic.PAD:
            return tr("The robot starts the game here.")
        case Topic.HELP:
            if can_reprogram and HouseRule.ROBOT_HELP_TRADES_PLACES in house_rules:
                return tr("Stop the Zorgons or the robot for a friend, and you two trade places.")
            return tr("Stop the Zorgons for a friend, and you two trade places.")
        case Topic.TRADE:
            return tr("When ships trade places, their new spaces do nothing to them.")
        case Topic.NAP:
            return tr("A lost turn is skipped once, but you can still help your friends.")
        case Topic.CHOOSE:
            return tr("Some cards let you choose: think of your ship, and of the house too.")
        case Topic.STEAL:
            return tr("Some cards let you take a token from another ship, and keep it.")
        case Topic.REPAIR:
            return tr("Some cards mend the house: it gets one piece back, unless it is whole.")
        case Topic.TSOURIS:
            return tr("Tsouris-3 holds your ship until someone else spins an even number.")
        case Topic.LEVER:
            return tr("Once you are free, the lever pops you out on your next turn.")
        case Topic.STAR:
            return tr("Land on a shooting star, and you zoom to just ahead of the leader.")
        case Topic.METEOR:
            return tr("The meteor only looks scary.")
        case Topic.ROCKET:
            return tr("The rocket blast only looks scary.")
        case _:
            assert_never(topic)


def zorgons(tokens: Collection[Token]) -> str:
    if Token.FIRE in tokens and Token.ASTRONAUT in tokens:
        return tr("Zorgons blast a piece off the house, unless FIRE or an ASTRONAUT stops them.")
    if Token.FIRE in tokens:
        return tr("Zorgons blast a piece off the house, unless FIRE stops them.")
    if Token.ASTRONAUT in tokens:
        return tr("Zorgons blast a piece off the house, unless an ASTRONAUT stops them.")
    return tr("Zorgons blast a piece off the house, and nothing can stop them.")


def _planet(chance: Fraction) -> str:
    return trn(
        "From the final space, spin Zathura: "
        "if its orange face looks at you, you win ({count} time in {tries}).",
        "From the final space, spin Zathura: "
        "if its orange face looks at you, you win ({count} times in {tries}).",
        chance.numerator,
        tries=chance.denominator,
    )


def _die(chance: Fraction) -> str:
    if chance == 0:
        return tr("Only SAFE would save the house, and this die never rolls it.")
    return trn(
        "One roll of SAFE saves the house ({count} time in {tries}).",
        "One roll of SAFE saves the house ({count} times in {tries}).",
        chance.numerator,
        tries=chance.denominator,
    )
