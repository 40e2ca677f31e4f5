"""What the Workshop starts with: editions to change, the limits, and the steps to build with."""

from typing import Any, cast

from zathura_game.editions import BOXES, edition_to_dict, limits, load_edition
from zathura_game.editions.built_in_cards import built_in_cards, picture_of
from zathura_game.editions.dictionaries import NEWEST_FORMAT, step_to_dict
from zathura_game.editions.translating import name_of, translated
from zathura_game.presenter import protocol
from zathura_game.rules.edition import (
    Card,
    Destination,
    Edition,
    Effect,
    Option,
    Partner,
    Step,
    Token,
    Who,
)
from zathura_game.services.workshop.answers import Design, DraftCard, StepKind, Supplies
from zathura_game.words.catalogue import current_language, tr
from zathura_game.words.steps import repair_caution, title_of

_AHEAD = Step(Effect.MOVE, 2)
_CHOICE = Step(
    Effect.CHOOSE,
    options=(Option("", (Step(Effect.MOVE, 3),)), Option("", (Step(Effect.NAVIGATE),))),
)
_WITH_ARGUMENTS = [
    _AHEAD,
    Step(Effect.MOVE, -2),
    _CHOICE,
    *[Step(Effect.JUMP, to=to) for to in Destination],
    Step(Effect.JUMP, to=limits.MIN_SPACES),
    *[Step(Effect.TRADE, partner=partner) for partner in Partner],
]


def supplies() -> Supplies:
    covered = {step.effect for step in _WITH_ARGUMENTS}
    plain = [Step(effect) for effect in Effect if effect not in covered]
    return {
        "built_in": {key: _built_in(key) for key in BOXES},
        "blank": _blank(),
        "limits": {
            "min_spaces": limits.MIN_SPACES,
            "max_spaces": limits.MAX_SPACES,
            "min_spiral_start": limits.MIN_SPIRAL_START,
            "max_faces": limits.MAX_FACES,
            "max_number": limits.MAX_NUMBER,
            "max_cards": limits.MAX_CARDS,
            "max_steps": limits.MAX_STEPS,
            "min_options": limits.MIN_OPTIONS,
            "max_options": limits.MAX_OPTIONS,
            "max_drawing": limits.MAX_DRAWING,
            "max_marks": limits.MAX_MARKS,
            "max_shapes": limits.MAX_SHAPES,
        },
        "always_white": list(limits.ALWAYS_WHITE),
        "steps": [_kind(step) for step in [*_WITH_ARGUMENTS[:3], *plain, *_WITH_ARGUMENTS[3:]]],
        "who": {
            Who.YOU: tr("You"),
            Who.EVERYONE: tr("Everyone"),
            Who.OTHERS: tr("Everyone else"),
            Who.LEADER: tr("The leader"),
            Who.LAST: tr("The last ship"),
            Who.PICK: tr("A ship that you pick"),
        },
        "pictures": {card.id: tr(card.text) for card in built_in_cards().values()},
    }


def as_draft(edition: Edition) -> Design:
    cards = [as_draft_card(card) for card in edition.cards]
    draft = edition_to_dict(edition) | {"format": NEWEST_FORMAT, "cards": cards}
    return cast(Design, draft)


def as_draft_card(card: Card) -> DraftCard:
    """A built-in card names its own picture, and so keeps it when it is changed."""
    steps = [_step(step) for step in card.steps]
    draft: DraftCard = {"id": card.id, "text": card.text, "count": card.count, "steps": steps}
    if picture := picture_of(card):
        draft["picture"] = picture
    if card.first:
        draft["first"] = True
    if card.drawing:
        draft["drawing"] = card.drawing
    return draft


def _built_in(key: str) -> Design:
    """In the maker's language, which is also that of the wordings that are suggested."""
    edition = load_edition(key)
    draft = as_draft(translated(edition))
    draft["name"], draft["language"] = name_of(edition), current_language()
    return draft


def _blank() -> Design:
    """The least that is still a game, with the rulebook's house and robot."""
    bare: dict[str, Any] = {
        "spinner": [1, 2, 3, 4, 5, 6],
        "robot_start": 12,
        "spiral_start": 25,
        "track": ["red", "blue", "white"] * 10,
        "tokens": dict.fromkeys(Token, 0),
        "cards": [{"id": "card-1", "text": "", "count": 1, "steps": [_step(_AHEAD)]}],
    }
    return cast(Design, {**_built_in(BOXES[0]), **bare})


def _kind(step: Step) -> StepKind:
    return {
        "step": _step(step),
        "title": title_of(step),
        "takes_who": step.effect in limits.TAKE_WHO,
        "caution": repair_caution() if step.effect is Effect.REPAIR else None,
    }


def _step(step: Step) -> protocol.Step:
    return cast(protocol.Step, step_to_dict(step))
