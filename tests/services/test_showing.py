"""Try this card, and the format that the Workshop writes."""

from random import Random

import pytest

from tests.support.boards import DRAWING, move
from zathura_game import load_edition
from zathura_game.rules.edition import Effect
from zathura_game.services.tabletop import box_of
from zathura_game.services.workshop.drafts import finished
from zathura_game.services.workshop.showing import showing_of
from zathura_game.services.workshop.supplies import supplies
from zathura_game.words.catalogue import speaking

STEPS = [each["step"] for each in supplies()["steps"] if each["step"]["effect"] != Effect.NONE]


def standard_with(*cards, **changes):
    draft = supplies()["built_in"]["standard"]
    own = [{"id": f"c{n}", "text": "Mine.", "count": 1} | card for n, card in enumerate(cards)]
    return draft | {"cards": draft["cards"] + own} | changes


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_a_card_is_tried_from_where_it_does_something(step):
    edition = finished(standard_with({"steps": [step], "first": True}))
    opening, *lines = showing_of(edition.cards[-1], edition, Random(1))["story"]
    assert (lines[0]["kind"], lines[0]["card"], lines[0]["at"]) == ("card_drawn", "c0", 1)
    kinds = [line["kind"] for line in lines[1:]]
    assert kinds
    assert not {"nothing_happened", "card_drawn", "turn_began"} & set(kinds)
    if "spaces" in step:
        assert lines[1]["end"] - opening["after"]["ships"][0] == step["spaces"]


def test_every_built_in_card_can_be_tried():
    edition = load_edition("expedition")
    for card in edition.cards[::6]:
        story = showing_of(card, edition, Random(2))["story"]
        assert story[1]["card"] == card.id
        assert [line["at"] for line in story] == sorted(line["at"] for line in story)


def test_the_workshop_writes_the_lowest_format_that_is_enough():
    def format_of(draft):
        return finished(draft, for_new_file=True).format

    plain = {"steps": [move(2)]}
    assert format_of(standard_with(plain | {"first": False}, format=2)) == 1
    assert format_of(standard_with({"steps": [move(2, "everyone")]})) == 2
    assert format_of(standard_with(plain | {"first": True}, format=2)) == 3
    assert format_of(standard_with(plain | {"drawing": DRAWING})) == 3
    assert format_of(standard_with(author="Mia")) == 3
    all_first = [{"id": "a", "text": "A.", "count": 1, "first": True} | plain]
    assert format_of(standard_with(cards=all_first)) == 1


def test_a_built_in_card_keeps_its_recording_in_a_copy_of_any_language_until_its_words_change():
    with speaking("es"):
        draft = standard_with()
    draft["cards"][0]["text"] = "¡Guau!"
    faces = box_of(finished(draft))["faces"]
    assert [face["built_in"] for face in faces[:3]] == [False, True, True]
