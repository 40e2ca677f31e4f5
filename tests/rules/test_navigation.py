from tests.support.boards import asks, board, due, fly, play

COLORS = {1: "white", 2: "blue", 3: "red"}


def test_n1_the_first_safe_ends_the_rolling():
    game = board(COLORS, players=4)
    assert play(game, "spin 3, card navigate, roll hit, roll safe")["house"] == 8
    assert due(game) == (1, "spin")


def test_n2_on_white_you_roll_alone():
    assert play(board(COLORS), "spin 1, card navigate, roll hit")["house"] == 7


def test_n2_on_blue_you_pick_one_other_to_roll():
    game = board(COLORS, players=3)
    play(game, "spin 2, card navigate, roll hit")
    assert asks(game) == (0, ["pick 1", "pick 2"])
    game.play("pick 2")
    assert due(game) == (2, "roll")
    assert play(game, "roll hit")["house"] == 7


def test_n2_with_two_players_there_is_nobody_to_pick():
    game = board(COLORS)
    play(game, "spin 2, card navigate, roll hit")
    assert due(game) == (1, "roll")


def test_n2_earth_is_white():
    game = board({1: "red"}, robot_start=2)
    summary = play(game, "spin 2, card navigate, roll hit")
    assert (summary["ships"], summary["house"]) == ([0, 0], 7)


def test_n3_on_red_a_piece_goes_only_after_everyone_has_missed_in_seat_order():
    game = board(COLORS, players=4)
    fly(game, 1, 1)
    play(game, "spin 3, card navigate")
    for seat in (2, 3, 0, 1):
        assert (due(game), game.summary()["house"]) == ((seat, "roll"), 8)
        game.play("roll hit")
    assert game.summary()["house"] == 7


def test_a_sure_roll_is_still_asked():
    game = board(safe_chance=1)
    play(game, "spin 1, card navigate")
    assert (asks(game), game.odds()) == ((0, ["roll safe"]), {"roll safe": 1})
