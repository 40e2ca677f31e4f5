"""What is printed, and the console with no game."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.support.boards import choose, edition_data, move, outsize_data, step
from zathura_game import Game, load_edition
from zathura_game.editions import edition_from_dict
from zathura_game.presenter.answers import Control
from zathura_game.services.dice import dice_for
from zathura_game.services.tabletop import box_of, press
from zathura_game.words.catalogue import speaking

QUICK = load_edition("quick")


def odds_by_the_table(dice):
    """Try every way that the die can fall, and look each up as a player would."""
    spans = [(rolled.split(" to "), means) for rolled, means in dice["rows"]]
    found = Counter()
    for rolls in product("123456", repeat=len(spans[0][0][0])):
        [means] = [means for ends, means in spans if ends[0] <= "".join(rolls) <= ends[-1]]
        found[means] += 1
    return Fraction(found["yes"], found["yes"] + found["no"])


@pytest.mark.parametrize("tries", [2, 3, 4, 5, 6, 7, 10, 36, 37, 100, 216])
def test_an_ordinary_die_gives_the_exact_odds(tries):
    for times in range(1, tries):
        dice = dice_for(Fraction(times, tries), "yes", "no")
        assert odds_by_the_table(dice) == Fraction(times, tries)
        assert dice["how"].endswith("Those are the exact odds.")


def test_the_usual_die_is_rolled_once():
    assert box_of(load_edition())["die"]["rows"] == [("1 to 2", "SAFE!"), ("3 to 6", "Miss")]


@pytest.mark.parametrize(
    ("chance", "nearest"), [("0.123456", "10/81"), ("1e-300", "1/216"), ("0.9999", "215/216")]
)
def test_odds_that_three_rolls_cannot_give_are_owned_up_to(chance, nearest):
    dice = dice_for(Fraction(chance), "yes", "no")
    assert odds_by_the_table(dice) == Fraction(nearest)
    assert "only the nearest" in dice["how"]
    assert "Those are the exact odds." not in dice["how"]


@pytest.mark.parametrize(("chance", "result"), [(0, "no"), (1, "yes")])
def test_a_certainty_needs_no_die(chance, result):
    dice = dice_for(Fraction(chance), "yes", "no")
    assert (dice["how"], dice["rows"]) == (f"No die is needed. It is always: {result}", [])


def test_a_card_says_what_it_does_unless_its_text_has():
    cards = [
        {"id": "a", "text": "Oops!", "effect": "move", "spaces": -2},
        {"id": "b", "text": "Oops! Go back 2.", "effect": "move", "spaces": -2},
    ]
    faces = box_of(edition_from_dict(edition_data(cards=cards)))["faces"]
    assert [face["instructions"] for face in faces] == [[{"does": "Go back 2."}], []]


def test_a_card_of_ones_own_keeps_its_language_and_lists_its_options():
    options = [{"text": "Vite", "steps": [{"effect": "damage"}]}, {"text": "Attends"}]
    cards = [{"id": "a", "text": "Alors ?", "effect": "choose", "options": options}]
    edition = edition_from_dict(edition_data(format=2, language="fr", cards=cards))
    with speaking("en"):
        [face] = box_of(edition)["faces"]
    assert face["language"] == "fr"
    assert [(each.get("option"), each["does"]) for each in face["instructions"]] == [
        (None, "Choose one:"),
        ("Vite", "The house loses a piece."),
        ("Attends", ""),
    ]


def test_the_rules_say_where_this_editions_robot_starts():
    ready = box_of(edition_from_dict(outsize_data()))["rules"][1]
    assert "the robot on space 20" in ready["paragraphs"][0]["text"]


def test_the_deck_runs_down_and_reloads():
    rng, used = Random(1), []
    for _ in QUICK.card_moves:
        pressed = press(QUICK, used, Control.CARD, rng)
        assert (pressed["used"][:-1], pressed["reloaded"]) == (used, False)
        used = pressed["used"]
    assert Counter(used) == {card.id: card.count for card in QUICK.cards}
    assert press(QUICK, used, Control.SPIN, rng)["used"] == used
    pressed = press(QUICK, used, Control.CARD, rng)
    assert (len(pressed["used"]), pressed["reloaded"]) == (1, True)


def test_cards_that_the_deck_lacks_are_passed_over():
    card = QUICK.cards[0]
    used = ["no-such-card", *[card.id] * (card.count + 1)]
    assert press(QUICK, used, Control.ROLL, Random(1))["used"] == [card.id] * card.count


def test_it_spins_as_a_game_does():
    for seed in range(30):
        number = press(QUICK, [], Control.SPIN, Random(seed))["number"]
        assert f"spin {number}" == Game(QUICK).sample(Random(seed))


@pytest.mark.parametrize(("control", "chance"), [(Control.ROLL, 0.1), (Control.ORB, 0.75)])
def test_the_die_and_the_planet_have_the_editions_odds(control, chance):
    edition = edition_from_dict(edition_data(safe_chance="1/10", orb_chance="3/4"))
    rng = Random(1)
    good = sum(press(edition, [], control, rng)["good"] for _ in range(1000))
    assert good / 1000 == pytest.approx(chance, abs=0.04)


def test_paper_says_nothing_twice_and_contradicts_no_instruction():
    dare = choose([move(3)], [step("navigate")])
    dare["options"][0]["text"], dare["options"][1]["text"] = "Go ahead 3.", "Be brave"
    cards = [
        {"id": "a", "text": "Sing a song.\nThen bow.", "effect": "none"},
        {"id": "b", "text": 'Choose: "Go ahead 3." or "Be brave"', "steps": [dare]},
    ]
    sing, choice = box_of(edition_from_dict(edition_data(format=2, cards=cards)))["faces"]
    assert (sing["text"], sing["instructions"]) == ("Sing a song.\nThen bow.", [])
    assert choice["text"] == "Choose one:"
    assert [(each["option"], each["does"]) for each in choice["instructions"]] == [
        ("Go ahead 3.", ""),
        ("Be brave", "Roll the die to navigate."),
    ]
