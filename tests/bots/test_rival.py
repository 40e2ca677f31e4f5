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


def test_it_sees_that_a_step_ahead_can_lose_the_game():
    """Trading with the leader looks best, but from there every spin ends on the robot."""
    cards = [
        {"id": "quiet", "text": "Quiet.", "effect": "none", "count": 999},
        {"id": "trade", "text": "Trade.", "effect": "trade", "with": "any"},
    ]
    game = board(players=3, spinner=[5], orb_chance=1, cards=cards)
    game.state.ships[1].space, game.state.ships[2].space = 15, 14
    play(game, "spin 5, card trade")
    assert (sensible_move(game), rival(game, Random(1))) == ("pick 1", "pick 2")


def test_the_same_luck_gives_the_same_move_and_the_game_is_untouched():
    game = board(players=4)
    fly(game, 4, 5, 6)
    play(game, "spin 1, card trade")
    before, first, second = game.summary(), Random(5), Random(5)
    assert rival(game, first) == rival(game, second)
    assert first.getstate() == second.getstate()
    assert (game.summary(), game.move_count) == (before, 8)


def test_it_answers_on_an_endless_edition():
    cards = [*ENDLESS["cards"], {"id": "swap", "text": "Swap.", "effect": "trade", "with": "any"}]
    game = board(players=3, spinner=[1], cards=[cards[0] | {"count": 99}, cards[1]])
    play(game, "spin 1, card swap")
    assert rival(game, Random(1)) == "pick 1"
