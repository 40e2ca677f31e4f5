import pytest

from tests.support.boards import asks, board, due, fly, play
from zathura_game import IllegalMove

TWO_CARDS = [
    {"id": "b", "text": "B.", "effect": "none", "count": 2},
    {"id": "a", "text": "A.", "effect": "none"},
]


def test_c1_a_card_is_discarded():
    game = board(cards=TWO_CARDS)
    game.play("spin 1")
    assert game.odds() == {"card b": 2 / 3, "card a": 1 / 3}
    play(game, "card a, spin 1")
    assert game.odds() == {"card b": 1}


def test_c2_an_empty_console_is_reloaded_when_an_order_is_due():
    game = board(cards=TWO_CARDS)
    play(game, "spin 1, card a, spin 1, card b, spin 1, card b")
    assert game.play("spin 1")[-1].kind == "console_reloaded"
    assert asks(game) == (1, ["card b", "card a"])


WITH_FIRSTS = {
    "format": 3,
    "cards": [
        {"id": "late", "text": "Late.", "effect": "none"},
        *[card | {"first": True} for card in TWO_CARDS],
    ],
}


def test_c3_while_the_console_holds_a_first_card_an_order_is_drawn_from_those_alone():
    game = board(**WITH_FIRSTS)
    game.play("spin 1")
    with pytest.raises(IllegalMove):
        game.play("card late")
    play(game, "card a, spin 1, card b, spin 1")
    assert game.odds() == {"card b": 1}
    play(game, "card b, spin 1")
    assert game.odds() == {"card late": 1}


def test_c3_each_copy_is_equally_likely():
    game = board(**WITH_FIRSTS)
    game.play("spin 1")
    assert game.odds() == {"card b": 2 / 3, "card a": 1 / 3}


def test_c3_that_holds_after_a_reload_too():
    game = board(**WITH_FIRSTS)
    play(game, "spin 1, card a, spin 1, card b, spin 1, card b, spin 1, card late")
    assert game.play("spin 1")[-1].kind == "console_reloaded"
    assert asks(game) == (0, ["card b", "card a"])


def test_jump_to_earth_and_to_tsouris():
    summary = play(board({9: "red tsouris"}), "spin 5, card home, spin 12, card to-tsouris")
    assert (summary["ships"], summary["held"]) == ([0, 9], [False, True])


def test_jump_to_the_nearest_token_ahead_if_there_is_one():
    game = board({2: "red z", 6: "red z", 9: "red z"})
    moves = "spin 3, card to-token, token fire, spin 3, card to-token, token fire"
    assert play(game, moves)["ships"] == [6, 9]
    assert play(game, "spin 1, card to-token")["ships"] == [7, 9]


def test_spin_again_brings_no_second_order():
    game = board()
    assert play(game, "spin 1, card again, spin 4")["ships"] == [5, 0]
    assert due(game) == (1, "spin")


def test_there_is_no_spin_again_on_the_final_space():
    game = board()
    play(game, "spin 30, card again")
    assert due(game) == (1, "spin")


def test_trade_any_leaves_out_ships_on_your_own_space():
    game = board(players=4)
    fly(game, 7, 3)
    play(game, "spin 3, card trade")
    assert asks(game) == (2, ["pick 3", "pick 0"])
    assert play(game, "pick 0")["ships"] == [3, 3, 7, 0]


def test_trade_leader_picks_among_those_tied_in_front():
    game = board(players=4)
    fly(game, 9, 5, 9)
    play(game, "spin 1, card trade-leader")
    assert asks(game) == (3, ["pick 0", "pick 2"])


def test_trade_leader_and_last_do_nothing_when_that_is_you():
    game = board()
    assert play(game, "spin 9, card trade-leader, spin 1, card trade-last")["ships"] == [9, 1]
    assert play(game, "spin 1, card trade-last")["ships"] == [1, 10]


def test_the_robot_guards_the_nearest_available_token_ahead():
    game = board({2: "red z", 6: "red z", 27: "red z"})
    assert play(game, "spin 3, card guard")["robot"] == 6
    assert play(game, "spin 7, card guard")["robot"] == 6
