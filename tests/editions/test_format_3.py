import pickle
from random import Random

import pytest

from tests.support.boards import DRAWING, edition_data
from zathura_game import Game, load_edition
from zathura_game.editions import edition_from_dict, edition_to_dict, parse_edition
from zathura_game.editions.drawings import checked_drawing, is_drawing
from zathura_game.editions.translating import translated
from zathura_game.editions.writing import write_edition
from zathura_game.records import Record, parse_record
from zathura_game.rules.lone_console import LoneConsole
from zathura_game.simulation.checking import facts_of
from zathura_game.validation.mistakes import Mistake
from zathura_game.validation.players import Player, ShipColor
from zathura_game.words.catalogue import speaking

DOG = {"id": "dog", "text": "Woof!", "effect": "none", "first": True, "drawing": DRAWING}
CAT = {"id": "cat", "text": "Purr.", "effect": "none"}
DATA = edition_data(format=3, author="Mia", cards=[CAT, DOG])


def test_all_of_it_survives_a_file_a_record_and_a_pickle():
    edition = edition_from_dict(DATA)
    assert (edition.author, edition.cards[1].first, edition.cards[1].drawing) == (
        "Mia",
        True,
        DRAWING,
    )
    assert parse_edition(write_edition(edition).encode(), "file") == edition
    record = Record(Game(edition, 2), tuple(map(Player, "AB", ShipColor)))
    assert parse_record(record.to_json().encode(), "record").game.edition == edition
    assert pickle.loads(pickle.dumps((edition, edition.cards))) == (edition, edition.cards)
    assert (facts_of(edition)["Made by"], facts_of(edition)["First"][:6]) == ("Mia", "1 card")


@pytest.mark.parametrize("older", [1, 2])
@pytest.mark.parametrize(
    "new", [{"author": "Mia"}, {"cards": [CAT | {"first": False}]}, {"cards": [DOG]}]
)
def test_in_an_older_format_the_cure_is_format_3(older, new):
    with pytest.raises(Mistake, match="Write format = 3"):
        edition_from_dict(edition_data(format=older, language="en", **new))


@pytest.mark.parametrize(
    ("changes", "cure"),
    [
        ({"author": "x" * 21}, "Keep to 20"),
        ({"author": "Mia\u202e"}, "control character"),
        ({"cards": [DOG | {"first": "true"}]}, "true or false, without quotes"),
        ({"cards": [DOG | {"drawing": "<svg onload=x>"}]}, "no part of a drawing"),
        ({"cards": [DOG | {"drawing": " "}]}, "no part of a drawing"),
        ({"cards": [DOG | {"drawing": "L00" + "abc" * 5400}]}, "too big"),
        ({"cards": [DOG | {"drawing": "L00abc " * 501}]}, "too big"),
        ({"cards": [DOG | {"drawing": "S00abc " * 101}]}, "too big"),
    ],
)
def test_a_mistake_says_its_cure(changes, cure):
    with pytest.raises(Mistake, match=cure):
        edition_from_dict(DATA | changes)


def test_a_drawing_may_be_wrapped_in_its_file():
    assert checked_drawing("\n" + DRAWING.replace(" ", " \r\n  ") + "\n") == DRAWING


def test_a_damaged_drawing_is_refused_or_is_still_only_letters_and_digits():
    rng, passed = Random(3), 0
    for _ in range(5000):
        letters = list(DRAWING)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(letters))
            letters[at : at + rng.randint(0, 3)] = rng.choices(
                'GLFSP019az- <>"\n٣é', k=rng.randint(0, 3)
            )
        if is_drawing(text := "".join(letters)):
            passed += 1
            assert text.isascii()
            assert all(mark.replace("-", "").isalnum() for mark in text.split(" "))
    assert 50 < passed < 2500


def test_a_built_in_card_that_is_drawn_on_is_still_translated():
    data = edition_to_dict(load_edition("quick")) | {"format": 3}
    data["cards"][0] |= {"first": True, "drawing": DRAWING}
    with speaking("de"):
        card = translated(edition_from_dict(data)).cards[0]
    assert (card.text != data["cards"][0]["text"], card.first, card.drawing) == (
        True,
        True,
        DRAWING,
    )


def test_a_lone_console_gives_a_first_card_first_and_forgets_none_that_is_out():
    console = LoneConsole(edition_from_dict(DATA), [], Random(0))
    console.take_order()
    assert console.used == ["dog"]
    assert LoneConsole(edition_from_dict(DATA), ["cat"], Random(0)).used == ["cat"]
