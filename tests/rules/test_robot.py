import pytest

from tests.support.boards import armed, asks, board, due, fly, play


def standing(summary):
    return summary["ships"], summary["robot"]


def test_r1_your_reprogram_sends_the_robot_back_where_it_came_from():
    summary = play(armed("reprogram", ""), "spin 9, card robot")
    assert (standing(summary), summary["tokens"]) == (([9, 0], 20), [[], []])


def test_r1_help_costs_no_trade_of_places():
    summary = play(armed("", "reprogram"), "spin 9, card robot, offer reprogram")
    assert (standing(summary), summary["tokens"]) == (([9, 0], 20), [[], []])


def test_r1_it_returns_even_to_a_space_with_a_ship_on_it():
    game = armed("", "", "reprogram")
    fly(game, 9)
    play(game, "spin 9, card robot, refuse")
    assert standing(play(game, "spin 2, card robot")) == ([9, 4, 2], 9)


def test_r2_with_no_token_you_land_5_back_and_other_ships_are_unharmed():
    game = board({4: "red z"})
    fly(game, 9)
    assert standing(play(game, "spin 9, card robot, token fire")) == ([9, 4], 9)


def test_r3_the_robot_cannot_reach_the_spiral_or_earth():
    game = armed("reprogram", "", robot_start=2)
    summary = play(game, "spin 25, card robot, spin 2, card robot")
    assert (standing(summary), summary["tokens"]) == (([25, 0], 2), [["reprogram"], []])


def test_r4_the_robot_skips_tsouris_to_the_first_available_space():
    game = board({4: "white tsouris"})
    fly(game, 5)
    assert standing(play(game, "spin 4, card robot")) == ([5, 4], 6)


def test_r4_and_stays_if_there_is_none():
    assert standing(play(board({24: "white tsouris"}), "spin 24, card robot")) == ([24, 0], 20)


def test_r5_a_retreat_goes_behind_ships_and_tsouris():
    game = armed("", "reprogram", spaces={14: "white tsouris"})
    assert standing(fly(game, 15, 20)) == ([15, 20], 13)


@pytest.mark.parametrize(("robot_start", "first_ship", "end"), [(3, 9, 1), (3, 1, 2), (2, 1, 3)])
def test_r5_out_of_track_it_takes_the_available_space_nearest_earth(robot_start, first_ship, end):
    game = armed("", "reprogram", robot_start=robot_start)
    assert fly(game, first_ship, robot_start)["robot"] == end


def test_h_may_keep_tokens_against_a_robot_card():
    game = armed("reprogram", "reprogram", house_rules=["may_keep_tokens"])
    assert standing(play(game, "spin 9, card robot, keep")) == ([4, 0], 9)
    assert due(game) == (1, "spin")


def test_h_may_keep_tokens_on_landing():
    game = armed("reprogram", "", house_rules=["may_keep_tokens"])
    game.play("spin 20")
    assert asks(game) == (0, ["play reprogram", "keep"])
    assert standing(play(game, "keep")) == ([15, 0], 20)


def test_h_robot_help_trades_places():
    game = armed("", "reprogram", house_rules=["robot_help_trades_places"])
    assert standing(play(game, "spin 9, card robot, offer reprogram")) == ([0, 9], 20)
