import pytest

from tests.support.boards import armed, asks, board, cards, choose, due, fly, move, play, step


def reasons(events):
    return [(event.seat, event.reason) for event in events if event.kind == "nothing_happened"]


def movers(events):
    return [event.seat for event in events if event.kind == "ship_moved"]


def test_k1_steps_are_done_in_order_each_with_all_that_follows_from_it():
    game = board({3: "white z"}, **cards(k=[move(2), step("navigate"), move(4)]))
    play(game, "spin 1, card k")
    assert due(game) == (0, "token")
    assert play(game, "token fire")["ships"] == [3, 0]
    assert due(game) == (0, "roll")
    assert play(game, "roll safe")["ships"] == [7, 0]
    assert due(game) == (1, "spin")


def test_k1_the_end_of_the_game_stops_the_rest():
    game = board(house_pieces=1, **cards(k=[step("damage"), step("repair"), move(4)]))
    end = play(game, "spin 1, card k")
    assert (end["winner"], end["house"], end["ships"]) == ("zorgons", 0, [1, 0])


def test_k1_a_step_that_does_nothing_says_so_and_the_next_is_done():
    idle = [step("none"), step("steal"), step("repair"), step("jump", to=1)]
    game = board(**cards(k=[*idle, move(4)]))
    game.play("spin 1")
    why = ["quiet_step", "nothing_to_steal", "house_is_whole", "already_there"]
    assert reasons(game.play("card k")) == [(0, reason) for reason in why]
    assert game.summary()["ships"] == [5, 0]


@pytest.mark.parametrize(
    ("who", "seats"),
    [
        ("you", [2]),
        ("everyone", [2, 3, 0, 1]),
        ("others", [3, 0, 1]),
        ("leader", [2, 0]),
        ("last", [3]),
    ],
)
def test_k2_who_says_whom_a_step_affects_in_seat_order_starting_with_you(who, seats):
    game = board(players=4, **cards(k=[move(1, who)]))
    fly(game, 6, 3)
    game.play("spin 6")
    assert movers(game.play("card k")) == seats


def test_k2_a_ship_on_tsouris_counts_as_the_leader_and_so_nobody_moves():
    game = board({9: "white tsouris"}, **cards(k=[move(-2, "leader")]))
    play(game, "spin 9, card quiet, spin 3")
    assert reasons(game.play("card k")) == [(0, "on_tsouris")]
    assert game.summary()["ships"] == [9, 3]


def test_k2_you_pick_one_of_the_others_even_if_the_step_can_change_nothing():
    game = board({9: "white tsouris"}, players=3, **cards(k=[move(-2, "pick")]))
    play(game, "spin 9, card quiet, spin 3, card k")
    assert asks(game) == (1, ["pick 2", "pick 0"])
    assert reasons(game.play("pick 2")) == [(2, "on_earth")]


def test_k2_with_one_other_ship_the_pick_is_not_asked():
    game = board(**cards(k=[move(2, "pick")]))
    assert play(game, "spin 1, card k")["ships"] == [1, 2]


def test_k2_the_list_is_fixed_when_the_step_begins():
    game = board(players=3, **cards(k=[move(-5, "leader"), move(1, "leader")]))
    fly(game, 8, 6)
    assert play(game, "spin 8, card k")["ships"] == [3, 7, 3]


def test_k3_each_ship_lands_and_answers_for_itself_before_the_next_one_moves():
    game = board({2: "white z"}, players=3, **cards(k=[move(2, "others"), step("navigate")]))
    assert play(game, "spin 1, card k")["ships"] == [1, 2, 0]
    assert (due(game), game.position().turn) == ((1, "token"), 0)
    after = play(game, "token fire")
    assert (after["ships"], after["tokens"]) == ([1, 2, 2], [[], ["fire"], []])
    assert due(game) == (0, "roll")
    game.play("roll safe")
    assert due(game) == (1, "spin")


@pytest.mark.parametrize(
    ("answer", "ship", "robot"), [("keep", 15, 20), ("play reprogram", 20, 15)]
)
def test_k3_a_ship_that_lands_on_the_robot_uses_its_own_token(answer, ship, robot):
    card = cards(k=[step("jump", to=20, who="others")])
    game = armed("reprogram", "reprogram", house_rules=["may_keep_tokens"], **card)
    play(game, "spin 1, card k")
    assert asks(game) == (1, ["play reprogram", "keep"])
    after = play(game, answer)
    assert (after["ships"], after["robot"], after["tokens"][0]) == ([1, ship], robot, ["reprogram"])


def test_k3_tsouris_catches_another_ship():
    game = board({9: "white tsouris"}, **cards(k=[step("jump", to="tsouris", who="others")]))
    assert play(game, "spin 1, card k")["held"] == [False, True]


def test_k3_the_next_token_is_the_one_ahead_of_that_ship():
    card = cards(k=[step("jump", to="next_token", who="others")])
    game = board({2: "white z", 9: "white z"}, **card)
    assert play(game, "spin 5, card k")["ships"] == [5, 2]


def test_k3_each_move_begins_its_own_chain_of_landings():
    to_star = step("jump", to=4, who="everyone")
    game = board({4: "white star"}, players=3, **cards(k=[to_star, step("jump", to=4)]))
    fly(game, 1, 10)
    assert play(game, "spin 1, card k")["ships"] == [12, 13, 14]


def test_k3_nobody_owes_more_than_one_lost_turn():
    game = board(players=3, **cards(k=[step("lose_turn"), step("lose_turn", who="leader")]))
    game.play("spin 1")
    assert reasons(game.play("card k")) == [(0, "already_owes_turn")]
    fly(game, 1, 1, 1, 1)
    assert due(game) == (0, "spin")


def test_k3_a_jump_may_go_to_the_final_space():
    game = board(**cards(k=[step("jump", to=30, who="others")]))
    play(game, "spin 1, card k")
    assert due(game) == (1, "orb")


@pytest.mark.parametrize(("number", "ship", "house"), [(1, 5, 7), (2, 2, 8), (3, 2, 8)])
def test_k4_every_option_is_offered_and_the_steps_of_the_chosen_one_are_done(number, ship, house):
    choice = choose([step("damage"), move(3)], [], [step("steal")])
    game = board(**cards(k=[choice, move(1)]))
    play(game, "spin 1, card k")
    assert asks(game) == (0, ["choose 1", "choose 2", "choose 3"])
    after = play(game, f"choose {number}")
    assert (after["ships"], after["house"]) == ([ship, 0], house)


def test_k4_the_choice_is_yours_after_other_ships_have_moved():
    game = board(**cards(k=[move(2, "others"), choose([move(1)], [])]))
    play(game, "spin 5, card k")
    assert due(game) == (0, "choose")
    assert play(game, "choose 1")["ships"] == [6, 2]


def test_k5_you_pick_a_holder_then_take_a_kind_and_keep_it():
    game = armed("fire", "reprogram fire fire", "", "astronaut", **cards(k=[step("steal")]))
    play(game, "spin 1, card k")
    assert asks(game) == (0, ["pick 1", "pick 3"])
    game.play("pick 1")
    assert asks(game) == (0, ["take fire", "take reprogram"])
    assert play(game, "take fire")["tokens"][:2] == [["fire", "fire"], ["fire", "reprogram"]]


def test_k5_tsouris_does_not_hinder_it_and_one_holder_of_one_kind_is_not_asked_about():
    game = armed("fire fire", "", spaces={9: "white tsouris"}, **cards(k=[step("steal")]))
    assert play(game, "spin 9, card quiet, spin 9, card k")["tokens"] == [["fire"], ["fire"]]


def test_k6_the_house_gets_one_piece_back_unless_it_is_whole():
    game = board(**cards(k=[step("repair")]))
    assert play(game, "spin 1, card k")["house"] == 8
    assert play(game, "spin 1, card damage, spin 1, card damage, spin 1, card k")["house"] == 7
