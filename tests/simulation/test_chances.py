from random import Random

import pytest

from tests.support.boards import ENDLESS, board, fly
from zathura_game import Game, load_edition
from zathura_game.editions import edition_from_dict
from zathura_game.rules.playout import play_out, random_move
from zathura_game.simulation.chances import chances_over_time

QUIET = [{"id": "quiet", "text": "Quiet.", "effect": "none"}]


def test_they_run_from_the_first_move_to_the_winner():
    game = Game(load_edition("quick"), 3)
    play_out(game, [random_move] * 3, Random(2))
    chances = chances_over_time(game)
    points = [point for point, _ in chances]
    assert (points[0], points[-1], points) == (0, game.move_count, sorted(set(points)))
    assert all(sum(shares) == pytest.approx(1) for _, shares in chances)
    assert chances[-1][1] == [float(side == game.winner) for side in (0, 1, 2, "zorgons")]
    assert chances == chances_over_time(game)


def test_they_agree_with_odds_worked_out_by_hand():
    """Both wait at an orb that opens half the time, so the first to spin wins 2 games in 3."""
    game = board(spinner=[30], orb_chance="1/2", cards=QUIET)
    fly(game, 30, 30)
    assert chances_over_time(game)[-1] == (4, pytest.approx([2 / 3, 1 / 3, 0], abs=0.07))


def test_nobody_has_a_chance_in_an_endless_game():
    assert chances_over_time(Game(edition_from_dict(ENDLESS))) == [(0, [0, 0, 0])]
