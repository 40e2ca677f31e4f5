import pytest
from hypothesis import given, settings

from tests.support.boards import board
from tests.support.strategies import cramped_editions
from zathura_game import load_edition
from zathura_game.presenter import guide


def paragraphs(edition, *house_rules):
    chapters = guide(edition, house_rules)["how_to_play"]
    return [paragraph for chapter in chapters for paragraph in chapter["paragraphs"]]


def text_of(edition, *house_rules):
    return " ".join(paragraph["text"] for paragraph in paragraphs(edition, *house_rules))


@pytest.mark.parametrize(
    ("rule", "usually", "instead"),
    [
        ("may_keep_tokens", "you must play it", "You can save a token"),
        ("may_decline_help", "you must take one", "you may say no"),
        ("robot_help_trades_places", "costs no trade", "trades places with you"),
        ("no_order_at_orb", "a card each time", "ends without a card"),
    ],
)
def test_a_house_rule_takes_the_place_of_the_usual_rule(rule, usually, instead):
    edition = load_edition()
    assert usually in text_of(edition)
    assert instead not in text_of(edition)
    assert usually not in text_of(edition, rule)
    sources = {each["source"] for each in paragraphs(edition, rule) if instead in each["text"]}
    assert sources == {"house_rule"}


def test_the_numbers_are_the_editions():
    changes = {"robot_setback": 7, "safe_chance": "2/9", "tokens": {"reprogram": 1}}
    edition = board({2: "red z"}, **changes).edition
    assert "The spiral begins at space 25." in text_of(edition)
    for text in (text_of(edition), " ".join(guide(edition, [])["topics"].values())):
        assert "5" not in text.replace("The spiral begins at space 25.", "")
        for expected in ("you go back 7", "(2 times in 9)", "(1 time in 4)"):
            assert expected in text


@settings(max_examples=40)
@given(cramped_editions() | cramped_editions(version=2))
def test_how_to_play_speaks_of_what_is_in_the_box_and_nothing_else(edition):
    text, effects = text_of(edition), {step.effect for step in edition.all_steps()}
    features = {space.feature for space in edition.track}
    in_the_box = {kind.upper(): kind in edition.tokens for kind in ("fire", "astronaut")} | {
        "REPROGRAM": "reprogram" in edition.tokens,
        "lever": "tsouris" in features,
        "wish": "star" in features,
        "Roll the die": "navigate" in effects,
        "robot card": "robot" in effects,
        "let you choose": "choose" in effects,
        "take a token from another": "steal" in effects,
        "mend the house": "repair" in effects,
        "Zorgons blast": "zorgons" in effects,
    }
    assert {words: words in text for words in in_the_box} == in_the_box


def test_each_space_lists_what_it_is_and_then_its_color():
    spaces = guide(board({2: "red z", 26: "blue star"}).edition, [])["spaces"]
    assert [" ".join(spaces[number]) for number in (0, 1, 2, 20, 26, 30)] == [
        "earth white",
        "white",
        "z red",
        "pad white",
        "star spiral blue",
        "zathura white",
    ]
