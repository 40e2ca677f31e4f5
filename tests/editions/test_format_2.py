import json
import pickle

import pytest

from tests.support.boards import cards, choose, edition_data, move, step
from zathura_game import EditionError, Game, load_edition
from zathura_game.editions import (
    copy_edition,
    edition_from_checked,
    edition_from_dict,
    edition_from_request,
    edition_to_dict,
    parse_edition,
)
from zathura_game.editions.built_in_cards import picture_of
from zathura_game.records import Record, parse_record
from zathura_game.simulation.checking import facts_of, warning_for
from zathura_game.validation.mistakes import Mistake
from zathura_game.validation.players import Player, ShipColor

HEAD = """format = 2
name = "Mine"
language = " PT_br "
spinner = [1, 2]
safe_chance = "1/3"
orb_chance = "1/3"
house_pieces = 8
robot_setback = 5
robot_start = 2
spiral_start = 8
track = ["red", "red", "red", "red", "red", "red", "red", "red", "red", "red"]
[[cards]]
id = "short-cut"
text = "Do you dare?"
picture = "sofa-meteors"
"""
INLINE = """steps = [{ effect = "choose", options = [
  { text = "Stay" },
  { text = "Go", steps = [{ effect = "navigate" },
                          { Effect = " MOVE", spaces = -2, who = "Everyone " }] },
] }]
"""
HEADED = """[[cards.steps]]
effect = "choose"
[[cards.steps.options]]
text = "Stay"
[[cards.steps.options]]
text = "Go"
[[cards.steps.options.steps]]
effect = "navigate"
[[cards.steps.options.steps]]
effect = "move"
spaces = -2
who = "everyone"
"""


def with_card(keys, **changes):
    return edition_data(**{"format": 2, "cards": [{"id": "k", "text": "K", **keys}]} | changes)


def mistake_in(data):
    with pytest.raises(Mistake) as caught:
        edition_from_dict(data)
    return caught.value


def test_steps_may_be_typed_inline_or_under_headings():
    edition = parse_edition((HEAD + INLINE).encode(), "file")
    assert edition == parse_edition((HEAD + HEADED).encode(), "file")
    assert (edition.language, picture_of(edition.cards[0])) == ("pt-BR", "sofa-meteors")
    assert edition_to_dict(edition)["cards"][0]["steps"][0]["options"] == [
        {"text": "Stay", "steps": []},
        {"text": "Go", "steps": [step("navigate"), move(-2, "everyone")]},
    ]


@pytest.mark.parametrize(("steps", "line"), [(INLINE, 19), (HEADED, 26)], ids=["inline", "headed"])
def test_a_faulty_step_is_named_by_its_line_its_card_and_its_place(steps, line):
    place = f"file: line {line}, card 'short-cut', step 1, option 2, step 2, spaces: A move cannot"
    with pytest.raises(EditionError, match=place):
        parse_edition((HEAD + steps.replace("-2", "0")).encode(), "file")


@pytest.mark.parametrize(
    ("keys", "place", "cure"),
    [
        ({}, ["effect"], "missing"),
        ({"steps": []}, ["steps"], "1 to 6"),
        ({"steps": [move(1)] * 7}, ["steps"], "1 to 6"),
        ({"steps": [move(1)], "effect": "none"}, ["effect"], "has steps"),
        ({"steps": [move(1)], "who": "you"}, ["who"], "has steps"),
        ({"steps": [move(1), {}]}, ["steps", 1, "effect"], "missing"),
        ({"steps": ["move"]}, ["steps", 0], "a table"),
        (step("choose"), ["options"], "needs this key"),
        (choose([]), ["options"], "2 to 3"),
        (choose([], [], [], []), ["options"], "2 to 3"),
        (choose([], []) | {"effect": "none"}, ["options"], "no such key"),
        (choose([], [move(1)] * 7), ["options", 1, "steps"], "0 to 6"),
        (choose([choose([], [])], []), ["options", 0, "steps", 0, "effect"], "another 'choose'"),
        (step("choose", options=[{}, {}]), ["options", 0, "text"], "missing"),
        (step("damage", who="you"), ["who"], "no such key"),
        (step("lose_turn", who="evryone"), ["who"], "Did you mean 'everyone'"),
        (step("jump", to=0), ["to"], "from 1"),
        (step("jump", to=True), ["to"], "from 1"),
        (step("jump", to="7"), ["to"], "without quotes"),
        ({"steps": [step("jump", to=31)]}, ["steps", 0, "to"], "1 to 30"),
        (choose([], [step("jump", to="tsouris")]), ["options", 1, "steps", 0, "to"], "no tsouris"),
        (step("none", picture="sofa-meteor"), ["picture"], "Did you mean 'sofa-meteors'"),
    ],
)
def test_a_mistake_has_its_place_and_its_cure(keys, place, cure):
    mistake = mistake_in(with_card(keys))
    assert (mistake.place, mistake.card_id) == (("cards", 0, *place), "k")
    assert cure in str(mistake)


@pytest.mark.parametrize(
    "data",
    [
        with_card({"steps": [step("none")]}),
        with_card(move(1, "you")),
        with_card(choose([], [])),
        with_card(step(" Steal")),
        with_card(step("repair")),
        with_card(step("jump", to=3)),
        with_card(step("none", picture="sofa-meteors")),
        with_card(step("none"), language="es"),
    ],
)
def test_in_format_1_the_cure_for_anything_new_is_format_2(data):
    assert edition_from_dict(data).format == 2
    assert "format = 2" in str(mistake_in(data | {"format": 1}))


@pytest.mark.parametrize("typed", ["Spanish!", "en-USA", "es-1", "pt-BR-BR"])
def test_a_language_is_a_tag_that_a_browser_can_take(typed):
    assert mistake_in(with_card(step("none"), language=typed)).place == ("language",)


@pytest.mark.parametrize("tag", ["es", "es-419", "zh-Hant-TW", "ca-ES-valencia"])
def test_a_tag_is_given_its_usual_letter_case(tag):
    assert edition_from_dict(with_card(step("none"), language=tag.upper())).language == tag


@pytest.mark.parametrize("version", [1, 2])
def test_an_edition_keeps_its_format_even_if_it_uses_nothing_new(version):
    edition = edition_from_dict(edition_data(format=version))
    text = Record(Game(edition), tuple(map(Player, "AB", ShipColor))).to_json()
    assert (json.loads(text)["format"], json.loads(text)["edition"]["format"]) == (1, version)
    stored = [
        parse_record(text.encode(), "record").game.edition,
        pickle.loads(pickle.dumps(edition)),
        edition_from_checked(edition_to_dict(edition)),
    ]
    assert [each.format for each in stored] == [version] * 3
    assert edition != edition_from_dict(edition_data(format=3 - version))


def test_a_copy_of_expedition_is_of_format_2(tmp_path):
    copy_edition("expedition", tmp_path / "mine.toml")
    assert load_edition(tmp_path / "mine.toml").cards == load_edition("expedition").cards


def test_the_texts_of_options_count_towards_a_requests_size():
    with pytest.raises(Mistake, match="over the limit"):
        edition_from_request(with_card(step("choose", options=[{"text": "x" * 600_000}] * 2)))


def test_check_says_that_repair_goes_against_the_rulebook():
    mending = edition_from_dict(edition_data(**cards(k=[choose([step("repair")], [])])))
    assert "against the rulebook" in facts_of(mending)["Repairs"]
    assert "Repairs" not in facts_of(load_edition("expedition"))


@pytest.mark.slow
def test_check_warns_of_a_game_that_repair_makes_endless():
    steps = [step("damage"), step("repair"), step("jump", to="earth")]
    assert "Use repair less" in warning_for(edition_from_dict(with_card({"steps": steps})))
