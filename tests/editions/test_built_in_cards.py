from dataclasses import replace

import pytest

from zathura_game.editions import BOXES, load_edition
from zathura_game.editions.built_in_cards import built_in_cards, picture_of
from zathura_game.rules.edition import Destination, Effect, Partner, Step


@pytest.mark.parametrize("key", BOXES)
def test_a_built_in_card_has_its_own_picture_however_many_there_are(key):
    for card in load_edition(key).cards:
        assert picture_of(card) == picture_of(replace(card, count=7)) == card.id


@pytest.mark.parametrize(
    ("card", "edit"),
    [
        ("space-cows", {"id": "space-whale"}),
        ("space-cows", {"id": "my-cows"}),
        ("space-cows", {"text": "Goats!"}),
        ("space-cows", {"steps": (Step(Effect.DAMAGE),)}),
        ("bean-fuel", {"steps": (Step(Effect.MOVE, spaces=3),)}),
        ("space-mail", {"steps": (Step(Effect.JUMP, to=Destination.EARTH),)}),
        ("wormhole", {"steps": (Step(Effect.TRADE, partner=Partner.LAST),)}),
    ],
)
def test_an_edited_card_loses_its_picture(card, edit):
    assert picture_of(replace(built_in_cards()[card], **edit)) is None
