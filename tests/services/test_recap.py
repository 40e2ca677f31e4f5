from tests.support.boards import board, play
from tests.support.tables import record_of
from zathura_game.services.recap import recap_of


def recap(moves, **changes):
    game = board(**changes)
    if moves:
        play(game, moves)
    return recap_of(record_of(game))


def rows(table):
    return [tuple(row.values()) for row in table]


def test_the_race_has_a_standing_after_every_turn_and_at_the_last_move():
    race = recap("spin 3, card damage, spin 5, card back-3, spin 1")["race"]
    assert rows(race) == [(0, [0, 0], 8), (2, [3, 0], 7), (4, [3, 2], 7), (5, [4, 2], 7)]


def test_a_round_in_which_all_pass_is_still_counted():
    found = recap("spin 1, card nap, spin 2, card nap, spin 9, card home, spin 1, card quiet")
    assert found["rounds"] == [0, 4, 4, 8]
    assert [point["round"] for point in found["turning_points"]] == [3]


def test_only_the_winner_has_entered_zathura():
    both_there = "spin 30, card quiet, spin 30, card quiet, orb shut"
    assert recap(f"{both_there}, card quiet, orb open")["entered"] == 1
    assert recap(f"{both_there}, card damage", house_pieces=1)["entered"] is None


def test_turning_points_are_the_biggest_changes_and_the_ending_in_order():
    small = ", ".join(["spin 4, card back-3"] * 8)
    moves = f"{small}, spin 15, card home, spin 26, card quiet, spin 1, card quiet, orb open"
    points = recap(moves)["turning_points"]
    assert len(points) == 6
    assert rows(points[-2:]) == [
        (17, 5, 0, "The card sends Ada back from 19 to Earth."),
        (22, 6, 1, "Bo enters Zathura and wins! The house is whole again."),
    ]


def test_luck_counts_each_players_outcomes_beside_the_true_odds():
    moves = "spin 2, card navigate, roll hit, spin 2, card navigate, roll safe, spin 1"
    spinner, die, planet = recap(moves, spinner=[2, 1, 2, 5], safe_chance="1/4")["luck"]
    assert spinner["title"] == "The spinner, used 3 times"
    assert rows(spinner["outcomes"]) == [
        ("1", 0.25, [1, 0]),
        ("2", 0.5, [1, 1]),
        ("5", 0.25, [0, 0]),
    ]
    assert rows(die["outcomes"]) == [("SAFE", 0.25, [0, 1]), ("Miss", 0.75, [1, 0])]
    assert planet == {"title": "The planet was never used.", "outcomes": []}


def test_a_game_with_no_moves_has_a_recap():
    empty = recap("")
    assert (len(empty["race"]), empty["rounds"], empty["turning_points"]) == (1, [0], [])
