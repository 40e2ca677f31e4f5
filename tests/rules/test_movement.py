from tests.support.boards import armed, asks, board, due, fly, play


def test_m1_a_move_stops_at_earth_and_at_the_final_space():
    assert play(board(), "spin 2, card back-3, spin 39, card ahead-3")["ships"] == [0, 30]


def test_m1_spaces_passed_over_do_nothing():
    game = board({1: "red z", 2: "white star", 3: "blue tsouris"}, robot_start=4)
    assert play(game, "spin 5")["ships"] == [5, 0]
    assert due(game) == (0, "card")


def test_m2_going_back_is_a_landing_too_but_draws_no_card():
    game = board({2: "red z"})
    assert play(game, "spin 5, card back-3, token fire")["tokens"] == [["fire"], []]
    assert due(game) == (1, "spin")


def test_m3_trading_places_is_no_landing():
    game = board({6: "white star"})
    fly(game, 6)
    assert play(game, "spin 2, card trade")["ships"] == [2, 6]
    assert due(game) == (0, "spin")


def test_m3_not_even_onto_the_robot():
    game = board(players=3)
    fly(game, 9)
    play(game, "spin 9, card robot")
    summary = play(game, "spin 1, card trade-leader")
    assert (summary["ships"], summary["robot"]) == ([1, 4, 9], 9)


def test_l1_landing_on_the_robot_sends_you_back_and_its_token_stays():
    game = board({20: "red z", 15: "red z"})
    assert play(game, "spin 20, token fire")["ships"] == [15, 0]
    assert play(game, "card to-token")["ships"] == [15, 0]
    assert game.state.token_spaces == [20]


def test_l1_reprogram_must_be_played_and_wins_the_space_and_its_token():
    game = armed("reprogram", "", spaces={20: "red z"})
    summary = play(game, "spin 20, token fire")
    assert (summary["ships"], summary["robot"]) == ([20, 0], 15)
    assert summary["tokens"] == [["fire"], []]


def test_l1_nobody_can_lend_a_token():
    game = armed("", "reprogram")
    assert play(game, "spin 20")["ships"] == [15, 0]
    assert due(game) == (0, "card")


def test_l2_a_token_is_drawn_from_those_still_face_down_and_taken_once():
    game = board({2: "red z", 3: "red z", 4: "red z"}, tokens={"fire": 2, "reprogram": 1})
    game.play("spin 2")
    assert game.odds() == {"token fire": 2 / 3, "token reprogram": 1 / 3}
    play(game, "token reprogram, card quiet, spin 2")
    assert due(game) == (1, "card")
    play(game, "card quiet, spin 1")
    assert asks(game) == (0, ["token fire"])


def test_l3_tsouris_holds_you():
    assert play(board({4: "white tsouris"}), "spin 4")["held"] == [True, False]


def test_l4_a_star_lands_you_just_ahead_of_the_leader():
    game = board({2: "white star", 10: "red z"}, players=3)
    fly(game, 9, 5)
    assert play(game, "spin 2, token fire")["ships"] == [9, 5, 10]


def test_l4_or_beside_a_leader_on_the_final_space():
    assert fly(board({2: "white star"}), 30, 2)["ships"] == [30, 30]


def test_l4_the_leader_stays_but_a_tie_is_no_lead():
    assert fly(board({2: "white star"}), 2, 2)["ships"] == [2, 3]


def test_l4_a_star_and_the_robot_cannot_toss_a_ship_for_ever():
    assert fly(board({15: "white star"}), 19, 15)["ships"] == [19, 15]


def test_l4_the_card_starts_a_new_chain():
    game = board({2: "white star", 7: "white star"})
    fly(game, 9)
    events = game.play("spin 2") + game.play("card back-3")
    assert [event.end for event in events if event.kind == "ship_moved"] == [2, 10, 7, 10]


def test_l5_the_meteor_and_the_rocket_blast_are_plain_white_spaces():
    game = board({2: "white meteor", 3: "white rocket"})
    summary = play(game, "spin 2, card navigate, roll hit, spin 3, card navigate, roll hit")
    assert (summary["ships"], summary["house"]) == ([2, 3], 6)
