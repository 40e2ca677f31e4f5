import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.boards import armed, board, cards, choose, fly, move, play, step
from tests.support.strategies import any_move, cramped_games
from tests.support.tables import NAMES
from zathura_game.presenter.views import board_of, view_of
from zathura_game.words.story import Storyteller


def told(game, move, names=NAMES):
    return [Storyteller(game.edition, names).tell(event) for event in game.play(move)]


def prompt_of(game):
    return view_of(game.position(), game.move_count, NAMES, board_of(game.position()))["prompt"]


def labels(game):
    return [option["label"] for option in prompt_of(game)["options"]]


@given(cramped_games(), st.integers())
def test_every_event_and_question_has_words_and_every_card_an_outcome(game, seed):
    rng, teller = Random(seed), Storyteller(game.edition, NAMES)
    while game.actor is not None and game.move_count < 150:
        assert prompt_of(game)["text"].isascii()
        assert len(set(labels(game))) == (1 if game.is_chance else len(game.legal_moves()))
        events = game.play(any_move(game, rng))
        for event in events:
            sentence = teller.tell(event)
            assert sentence.isascii()
            assert not re.search(r"(from|to) 0", sentence)
            assert sentence[0].isupper()
            assert sentence[-1] in '.!"'
        kinds = [event.kind for event in events]
        assert kinds[:2] != ["card_drawn", "turn_began"]


def test_a_turn_that_passes_says_why():
    game = board({4: "white tsouris"}, players=3)
    play(game, "spin 4, card quiet, spin 1, card nap, spin 1")
    assert told(game, "card trade-last")[1:] == [
        "Nobody who can trade is behind, so Cy stays put.",
        "It is Ada's turn.",
        "Ada is stuck on Tsouris-3, so the turn passes.",
        "It is Bo's turn.",
        "Bo lost this turn to a card, so it passes.",
        "It is Cy's turn.",
    ]


@pytest.mark.parametrize(
    ("card", "bo", "cy", "skipped"),
    [
        ("trade-leader", 5, 2, True),
        ("trade-leader", 12, 2, False),
        ("trade-leader", 1, 3, True),
        ("trade-last", 12, 14, True),
        ("trade-last", 5, 14, False),
        ("trade", 5, 2, True),
    ],
)
def test_a_trade_says_so_when_it_skips_a_ship_on_tsouris(card, bo, cy, skipped):
    game = board({9: "white tsouris"}, players=3)
    play(game, f"spin 9, card quiet, spin {bo}, card quiet, spin {cy}")
    sentence = "No card can move a ship off Tsouris-3, so the trade skips Ada."
    assert (sentence in told(game, f"card {card}")) == skipped
    assert game.summary()["ships"][0] == 9


def test_each_choice_says_what_it_will_cost():
    game = armed("fire", "", house_rules=["may_decline_help"])
    fly(game, 12)
    play(game, "spin 27, card zorgons")
    assert prompt_of(game)["out_of_turn"]
    assert labels(game) == [
        "Play your FIRE for Bo, and trade places: you go from 12 to 27",
        "Don't help: the house loses a piece (7 pieces left)",
    ]
    game.play("offer fire")
    assert labels(game) == [
        "Take Ada's FIRE, and trade places: you go from 27 to 12",
        "Say no, thank you: the house loses a piece (7 pieces left)",
    ]


def test_the_costs_of_the_robot():
    game = armed("", "reprogram")
    play(game, "spin 3, card robot")
    assert labels(game) == [
        "Play your REPROGRAM for Ada: you stay where you are",
        "Don't help: Ada goes back from 3 to Earth",
    ]


def test_a_trade_gives_both_journeys():
    game = board()
    game.play("spin 3")
    assert told(game, "card trade")[1] == (
        "Ada trades places with Bo, and goes from 3 to Earth. Bo goes from Earth to 3."
    )


def test_a_name_is_never_taken_for_a_template():
    assert told(board(), "spin 2", ["{end}%s", "B"])[1] == "{end}%s flies from Earth to 2."


def test_an_option_has_its_text_and_says_what_it_will_do():
    game = board(**cards(k=[choose([step("navigate"), move(-2, "everyone")], [])]))
    play(game, "spin 3, card k")
    assert prompt_of(game)["options"] == [
        {
            "act": "choose 1",
            "label": "First",
            "detail": "Roll the die to navigate. Everyone goes back 2.",
            "steps": [step("navigate"), move(-2, "everyone")],
        },
        {"act": "choose 2", "label": "Second", "detail": "Nothing happens.", "steps": []},
    ]
    assert told(game, "choose 2")[:2] == [
        'Ada chooses: "Second"',
        "Nothing happens, so Ada can relax.",
    ]


def test_a_pick_says_what_it_will_do_to_each_ship_and_the_story_names_that_ship():
    game = board(players=3, **cards(k=[move(-2, "pick")]))
    play(game, "spin 7, card quiet, spin 3, card k")
    assert prompt_of(game)["text"] == "Pick a ship to go back 2."
    assert labels(game) == ["Pick Cy: it changes nothing", "Send Ada from 7 to 5"]
    assert told(game, "pick 0")[:2] == ["Bo picks Ada.", "The card sends Ada back from 7 to 5."]
