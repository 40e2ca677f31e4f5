import pytest

from tests.support.boards import armed, asks, board, due, fly, play

TSOURIS = {4: "red tsouris", 9: "red z"}


def test_g1_you_still_take_your_order_when_caught():
    assert play(board(TSOURIS), "spin 4, card damage")["house"] == 7


@pytest.mark.parametrize("card", ["ahead-3", "back-3", "home", "to-token", "again", "trade"])
def test_g2_no_card_moves_a_ship_off_tsouris(card):
    game = board(TSOURIS)
    assert play(game, f"spin 4, card {card}")["ships"] == [4, 0]
    assert due(game) == (1, "spin")


@pytest.mark.parametrize("spin", [1, 2], ids=["held", "freed"])
def test_g2_nobody_can_trade_with_a_ship_there(spin):
    game = board(TSOURIS)
    fly(game, 4)
    assert play(game, f"spin {spin}, card trade")["ships"] == [4, spin]


def test_g2_its_player_still_rolls_and_helps():
    game = armed("fire", "", spaces={4: "white tsouris", 1: "red"})
    fly(game, 4)
    play(game, "spin 1, card navigate, roll hit")
    assert due(game) == (0, "roll")
    summary = play(game, "roll safe, spin 1, card zorgons, offer fire")
    assert (summary["ships"], summary["house"]) == ([4, 2], 8)


def test_g3_an_even_spin_frees_every_held_ship_where_it_is():
    game = board(TSOURIS, players=3)
    fly(game, 4)
    play(game, "spin 1, card to-tsouris")
    summary = play(game, "spin 2")
    assert (summary["ships"], summary["held"]) == ([4, 4, 2], [False, False, False])


def test_g3_the_freeing_comes_before_the_spinners_own_move():
    game = board(TSOURIS)
    assert fly(game, 4, 4)["held"] == [False, True]
    assert asks(game) == (0, ["lever"])


def test_g3_a_second_spin_from_a_card_frees_too():
    game = board(TSOURIS)
    fly(game, 4)
    assert play(game, "spin 1, card again, spin 6")["held"] == [False, False]
