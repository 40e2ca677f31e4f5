from random import Random

from tests.support.boards import ENDLESS, armed, board, fly, play
from zathura_game.bots import find_bot, sensible_move

rival = find_bot("rival")


def test_it_keeps_a_winning_lead_where_a_friend_would_save_the_house():
    game = armed("fire", "", orb_chance=1, spinner=[1, 30])
    game.state.house = 4
    fly(game, 30)
    play(game, "spin 1, card zorgons")
    assert (sensible_move(game), rival(game, Random(1))) == ("offer fire", "refuse")


def test_it_gives_up_the_lead_for_the_last_piece():
    game = armed("fire", "", house_pieces=1)
    fly(game, 19)
    play(game, "spin 1, card zorgons")
    assert rival(game, Random(1)) == "offer fire"


def test_the_same_luck_gives_the_same_move_and_the_game_is_untouched():
    game = board(players=4)
    fly(game, 4, 5, 6)
    play(game, "spin 1, card trade")
    before, first, second = game.summary(), Random(5), Random(5)
    assert rival(game, first) == rival(game, second)
    assert first.getstate() == second.getstate()
    assert (game.summary(), game.move_count) == (before, 8)


def test_it_answers_on_an_endless_edition():
    cards = [*ENDLESS["cards"], {"id": "dodge", "text": "Dodge.", "effect": "navigate"}]
    game = board({1: "blue"}, players=3, spinner=[1], safe_chance="999/1000", cards=cards)
    play(game, "spin 1, card dodge, roll hit")
    assert rival(game, Random(1)) == "pick 1"
