from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.boards import armed, board, fly, play
from tests.support.strategies import any_move, cramped_games
from zathura_game.bots import sensible_move


@given(cramped_games(), st.integers())
def test_its_move_is_always_legal(game, seed):
    rng = Random(seed)
    while game.actor is not None and game.move_count < 100:
        assert game.is_chance or sensible_move(game) in game.legal_moves()
        game.play(any_move(game, rng))


@pytest.mark.parametrize(
    ("helper", "asker", "house", "answer"),
    [(2, 28, 8, "offer fire"), (28, 2, 8, "refuse"), (28, 2, 4, "offer fire")],
    ids=["to get ahead", "not at any price", "when the house needs it"],
)
def test_it_helps_against_zorgons(helper, asker, house, answer):
    game = armed("fire", "")
    game.state.house = house
    fly(game, helper)
    play(game, f"spin {asker}, card zorgons")
    assert sensible_move(game) == answer


@pytest.mark.parametrize(("asker", "answer"), [(3, "offer reprogram"), (15, "refuse")])
def test_it_stops_the_robot_only_for_someone_behind(asker, answer):
    game = armed("reprogram", "")
    fly(game, 9)
    play(game, f"spin {asker}, card robot")
    assert sensible_move(game) == answer


def test_it_trades_with_whoever_is_furthest():
    game = board(players=3)
    fly(game, 4, 9)
    play(game, "spin 1, card trade")
    assert sensible_move(game) == "pick 1"


def test_it_never_declines_help_for_the_last_piece():
    game = armed("", "fire", house_rules=["may_decline_help"], house_pieces=1)
    play(game, "spin 29, card zorgons, offer fire")
    assert sensible_move(game) == "pick 1"
