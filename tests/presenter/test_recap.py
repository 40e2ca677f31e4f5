from tests.support.boards import board, play
from zathura_game.players import Player, ShipColor
from zathura_game.presenter.recap import recap_of
from zathura_game.records import Record


def recap(moves, **changes):
    game = board(**changes)
    if moves:
        play(game, moves)
    return recap_of(Record(game, (Player("Ada", ShipColor.RED), Player("Bo", ShipColor.BLUE))))


def test_the_race_has_a_standing_after_every_turn_and_at_the_last_move():
    race = recap("spin 3, card damage, spin 5, card back-3, spin 1").race
    assert [(each.number, each.round, each.ships, each.house) for each in race] == [
        (0, 1, [0, 0], 8),
        (2, 1, [3, 0], 7),
        (4, 1, [3, 2], 7),
        (5, 2, [4, 2], 7),
    ]


def test_turning_points_are_the_biggest_changes_and_the_ending_in_order():
    small = ", ".join(["spin 4, card back-3"] * 8)
    moves = f"{small}, spin 15, card home, spin 26, card quiet, spin 1, card quiet, orb open"
    points = recap(moves).turning_points
    assert len(points) == 6
    assert [(each.number, each.round, each.seat, each.text) for each in points[-2:]] == [
        (17, 5, 0, "The card sends Ada back from 19 to Earth."),
        (22, 6, 1, "Bo enters Zathura and wins! The house is whole again."),
    ]


def test_luck_counts_each_players_outcomes_beside_the_true_odds():
    moves = "spin 2, card navigate, roll hit, spin 2, card navigate, roll safe, spin 1"
    luck = recap(moves, spinner=[2, 1, 2, 5]).luck
    assert [(each.label, each.chance, each.by_seat) for each in luck["spinner"]] == [
        ("1", 0.25, [1, 0]),
        ("2", 0.5, [1, 1]),
        ("5", 0.25, [0, 0]),
    ]
    assert [(each.label, each.by_seat) for each in luck["die"]] == [
        ("SAFE", [0, 1]),
        ("Miss", [1, 0]),
    ]


def test_a_game_with_no_moves_has_a_recap():
    empty = recap("")
    assert (len(empty.race), empty.turning_points) == (1, [])
