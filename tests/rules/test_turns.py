from tests.support.boards import asks, board, due, fly, play

TSOURIS = {4: "white tsouris"}


def test_s1_ships_start_on_earth_and_seat_0_goes_first():
    game = board(players=3)
    assert game.summary() == {
        "ships": [0, 0, 0],
        "held": [False, False, False],
        "tokens": [[], [], []],
        "robot": 20,
        "house": 8,
        "winner": None,
    }
    assert due(game) == (0, "spin")


def test_t1_a_lost_turn_passes_once():
    game = board()
    play(game, "spin 1, card nap, spin 1, card quiet")
    assert due(game) == (1, "spin")
    fly(game, 1)
    assert due(game) == (0, "spin")


def test_t1_a_lost_turn_is_paid_even_while_held():
    game = board(TSOURIS)
    play(game, "spin 4, card nap")
    fly(game, 1, 2)
    assert asks(game) == (0, ["lever"])


def test_t1_comes_before_the_lever():
    game = board(TSOURIS)
    play(game, "spin 4, card nap, spin 2, card quiet")
    assert due(game) == (1, "spin")


def test_t2_a_held_ships_turn_passes():
    game = board(TSOURIS)
    fly(game, 4, 1)
    assert due(game) == (1, "spin")


def test_t2_when_all_are_held_a_spin_frees_only_the_others():
    game = board(TSOURIS)
    fly(game, 4, 1, 3)
    assert play(game, "spin 3")["held"] == [True, True]
    assert due(game) == (1, "spin")
    summary = play(game, "spin 2")
    assert (summary["ships"], summary["held"]) == ([4, 4], [False, True])
    assert asks(game) == (0, ["lever"])


def test_t3_the_planet_is_spun_on_the_turn_after_reaching_the_final_space():
    game = board()
    play(game, "spin 30")
    assert due(game) == (0, "card")
    play(game, "card quiet, spin 1, card quiet")
    assert asks(game) == (0, ["orb open", "orb shut"])


def test_t3_an_order_follows_a_shut_orb():
    game = board()
    fly(game, 30, 1)
    assert play(game, "orb shut, card back-3")["ships"] == [27, 1]


def test_t4_the_lever_then_a_spin_then_an_order():
    game = board(TSOURIS)
    fly(game, 4, 2)
    assert play(game, "lever, spin 3, card ahead-3")["ships"] == [10, 2]
    assert due(game) == (1, "spin")


def test_t4_holds_on_the_spiral():
    game = board()
    fly(game, 25, 1)
    assert play(game, "spin 1, card ahead-3")["ships"] == [29, 1]


def test_e1_an_open_orb_wins_and_the_summary_keeps_the_pieces_left():
    game = board()
    summary = play(game, "spin 30, card damage, spin 1, card quiet, orb open")
    assert (summary["winner"], summary["house"]) == (0, 7)
    assert (asks(game), game.is_chance, game.odds()) == ((None, []), False, {})


def test_e2_the_zorgons_win_the_moment_the_last_piece_goes():
    game = board(house_pieces=2)
    assert play(game, "spin 30, card damage")["winner"] is None
    assert play(game, "spin 1, card damage")["winner"] == "zorgons"
    assert asks(game) == (None, [])


def test_e3_the_rules_have_no_cap():
    game = board(cards=[{"id": "home", "text": "Home.", "effect": "jump", "to": "earth"}])
    for _ in range(2600):
        play(game, "spin 1, card home")
    assert due(game) == (0, "spin")


def test_h_no_order_at_orb():
    game = board(house_rules=["no_order_at_orb"])
    fly(game, 30, 1)
    game.play("orb shut")
    assert due(game) == (1, "spin")
