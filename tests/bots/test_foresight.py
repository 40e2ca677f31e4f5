from random import Random

import pytest

from tests.support.boards import armed, board, cards, choose, fly, move, play, step
from zathura_game.bots import find_bot

pytestmark = pytest.mark.parametrize("name", ["friendly", "rival"])
SPINNER = [1, 2, 3, 4, 5, 6]


def answer(name, game):
    return find_bot(name)(game, Random(1))


@pytest.mark.parametrize(("pieces", "move_made"), [(30, "choose 1"), (1, "choose 2")])
def test_it_pays_for_speed_with_a_piece_only_if_the_house_can_spare_it(name, pieces, move_made):
    card = cards(k=[choose([step("damage"), move(9)], [])])
    game = board(spinner=SPINNER, house_pieces=pieces, **card)
    play(game, "spin 1, card k")
    assert answer(name, game) == move_made


def test_it_looks_at_where_an_option_lands(name):
    card = cards(k=[choose([move(4)], [move(3)])])
    game = board({5: "white tsouris"}, spinner=SPINNER, **card)
    play(game, "spin 1, card k")
    assert answer(name, game) == "choose 2"


def test_it_counts_a_lost_turn_that_is_paid_at_once(name):
    game = board(spinner=SPINNER, **cards(k=[choose([], [step("lose_turn", who="others")])]))
    play(game, "spin 1, card k")
    assert answer(name, game) == "choose 2"


def test_it_holds_back_the_ship_that_is_ahead(name):
    game = board(players=3, spinner=[1, 2, 3, 18], **cards(k=[move(-9, "pick")]))
    fly(game, 1, 18)
    play(game, "spin 3, card k")
    assert answer(name, game) == "pick 1"


def test_it_answers_the_longest_card_that_there_can_be(name):
    option = [step("spin_again"), step("navigate"), move(-1, "pick")] * 2
    game = armed("", "", "", "", spinner=SPINNER, **cards(k=[choose(*[option] * 3)] * 6))
    play(game, "spin 1, card k")
    assert answer(name, game) in game.legal_moves()
