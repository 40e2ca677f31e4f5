"""What the steps of a card will do, in words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from zathura_game.rules.edition import Destination, Edition, Effect, Partner, Step, Who
from zathura_game.words.catalogue import marked, tr
from zathura_game.words.phrases import one_line, together

_AHEAD = {
    Who.YOU: marked("Go ahead {spaces}."),
    Who.EVERYONE: marked("Everyone goes ahead {spaces}."),
    Who.OTHERS: marked("Everyone else goes ahead {spaces}."),
    Who.LEADER: marked("The leader goes ahead {spaces}."),
    Who.LAST: marked("The last ship goes ahead {spaces}."),
    Who.PICK: marked("Pick a ship to go ahead {spaces}."),
}
_BACK = {
    Who.YOU: marked("Go back {spaces}."),
    Who.EVERYONE: marked("Everyone goes back {spaces}."),
    Who.OTHERS: marked("Everyone else goes back {spaces}."),
    Who.LEADER: marked("The leader goes back {spaces}."),
    Who.LAST: marked("The last ship goes back {spaces}."),
    Who.PICK: marked("Pick a ship to go back {spaces}."),
}
_TO_SPACE = {
    Who.YOU: marked("Fly to space {space}."),
    Who.EVERYONE: marked("Everyone flies to space {space}."),
    Who.OTHERS: marked("Everyone else flies to space {space}."),
    Who.LEADER: marked("The leader flies to space {space}."),
    Who.LAST: marked("The last ship flies to space {space}."),
    Who.PICK: marked("Pick a ship to fly to space {space}."),
}
_TO = {
    Destination.EARTH: {
        Who.YOU: marked("Fly back to Earth."),
        Who.EVERYONE: marked("Everyone flies back to Earth."),
        Who.OTHERS: marked("Everyone else flies back to Earth."),
        Who.LEADER: marked("The leader flies back to Earth."),
        Who.LAST: marked("The last ship flies back to Earth."),
        Who.PICK: marked("Pick a ship to fly back to Earth."),
    },
    Destination.TSOURIS: {
        Who.YOU: marked("Fly to Tsouris-3."),
        Who.EVERYONE: marked("Everyone flies to Tsouris-3."),
        Who.OTHERS: marked("Everyone else flies to Tsouris-3."),
        Who.LEADER: marked("The leader flies to Tsouris-3."),
        Who.LAST: marked("The last ship flies to Tsouris-3."),
        Who.PICK: marked("Pick a ship to fly to Tsouris-3."),
    },
    Destination.NEXT_TOKEN: {
        Who.YOU: marked("Fly ahead to the next token."),
        Who.EVERYONE: marked("Everyone flies ahead to the next token."),
        Who.OTHERS: marked("Everyone else flies ahead to the next token."),
        Who.LEADER: marked("The leader flies ahead to the next token."),
        Who.LAST: marked("The last ship flies ahead to the next token."),
        Who.PICK: marked("Pick a ship to fly ahead to the next token."),
    },
}
_LOSE_TURN = {
    Who.YOU: marked("Lose a turn."),
    Who.EVERYONE: marked("Everyone loses a turn."),
    Who.OTHERS: marked("Everyone else loses a turn."),
    Who.LEADER: marked("The leader loses a turn."),
    Who.LAST: marked("The last ship loses a turn."),
    Who.PICK: marked("Pick a ship to lose a turn."),
}
_TRADE = {
    Partner.ANY: marked("Pick a ship and trade places."),
    Partner.LEADER: marked("Trade places with the leader."),
    Partner.LAST: marked("Trade places with the last ship."),
}


def describe_steps(steps: Sequence[Step], edition: Edition | None = None) -> str:
    """As a card would put it. The edition, if there is one yet, names its special spaces."""
    if not steps:
        return tr("Nothing happens.")
    return together(*[_describe(step, edition) for step in steps])


def title_of(step: Step) -> str:
    """What kind of step it is, whomever it affects and with no number in it."""
    if step.effect is Effect.MOVE:
        return tr("Go ahead.") if step.spaces > 0 else tr("Go back.")
    if isinstance(step.to, int):
        return tr("Fly to a space.")
    return tr("Make a choice.") if step.options else _describe(replace(step, who=Who.YOU), None)


def repair_caution() -> str:
    return tr(
        "In the rulebook, the house is never mended. Too much mending can make games endless."
    )


def _describe(step: Step, edition: Edition | None) -> str:  # noqa: C901 - a flat table
    match step.effect:
        case Effect.MOVE:
            return tr((_AHEAD if step.spaces > 0 else _BACK)[step.who], spaces=abs(step.spaces))
        case Effect.JUMP:
            return _jump(step, edition)
        case Effect.SPIN_AGAIN:
            return tr("Spin again!")
        case Effect.LOSE_TURN:
            return tr(_LOSE_TURN[step.who])
        case Effect.TRADE:
            return tr(_TRADE[step.partner or Partner.ANY])
        case Effect.DAMAGE:
            return tr("The house loses a piece.")
        case Effect.NAVIGATE:
            return tr("Roll the die to navigate.")
        case Effect.ZORGONS:
            return tr("The Zorgons attack!")
        case Effect.ROBOT:
            return tr("The robot attacks!")
        case Effect.ROBOT_GUARD:
            return tr("The robot guards the next token ahead of you.")
        case Effect.NONE:
            return tr("Nothing happens.")
        case Effect.CHOOSE:
            return _choice([one_line(option.text) for option in step.options])
        case Effect.STEAL:
            return tr("Take a token from another ship.")
        case Effect.REPAIR:
            return tr("The house gets a piece back.")
        case _:
            assert_never(step.effect)


def _jump(step: Step, edition: Edition | None) -> str:
    to = Destination.TSOURIS if edition and step.to == edition.tsouris else step.to
    if isinstance(to, Destination):
        return tr(_TO[to][step.who])
    return tr(_TO_SPACE[step.who], space=to)


def _choice(texts: list[str]) -> str:
    if len(texts) == 2:
        return tr('Choose: "{first}" or "{second}"', first=texts[0], second=texts[1])
    return tr(
        'Choose: "{first}", "{second}" or "{third}"',
        first=texts[0],
        second=texts[1],
        third=texts[2],
    )
