"""What each effect needs that no type checker asks for. A failure names the file to change."""

from random import Random

import pytest

from tests.support.boards import CARDS, board, cards, play
from tests.support.processes import ROOT
from tests.support.strategies import random_cards
from zathura_game.bots.foresight import HARM
from zathura_game.editions.formats import lowest_format
from zathura_game.rules.edition import Effect

FORMATS = {
    1: "move jump spin_again lose_turn trade damage navigate zorgons robot robot_guard none",
    2: "choose steal repair",
}


@pytest.fixture(scope="module")
def random_steps():
    rng = Random(1)
    decks = [random_cards(rng, list(CARDS.values()), 30) for _ in range(30)]
    return {step["effect"]: step for d in decks for card in d.values() for step in card["steps"]}


def test_the_random_games_of_support_strategies_py_play_every_effect(random_steps):
    assert set(random_steps) == set(Effect)


def test_editions_formats_py_adds_no_effect_to_a_released_format():
    found = {effect: lowest_format({"cards": [{"effect": effect.value}]}) for effect in Effect}
    assert found == {each: number for number, names in FORMATS.items() for each in names.split()}


def test_bots_foresight_py_knows_which_effects_harm_the_house(random_steps):
    def harms(step, seed):
        game, rng = board(**cards(k=[step])), Random(seed)
        play(game, "spin 1, card k")
        while game.actor is not None and game.position().question.card:
            game.play(rng.choice(game.legal_moves()))
        return game.position().house < game.edition.house_pieces

    plain = {effect: step for effect, step in random_steps.items() if effect != "choose"}
    harmful = {each for each, step in plain.items() if any(harms(step, n) for n in range(10))}
    assert harmful == set(HARM)


@pytest.mark.parametrize(("page", "left_out"), [("rules", ""), ("formats", FORMATS[1])])
def test_the_manual_names_every_effect(page, left_out):
    text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
    assert {effect for effect in Effect if f"`{effect}`" not in text} <= set(left_out.split())
