import copy
import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from tests.support.boards import armed, board, play
from zathura_game import Game, IllegalMove, SetupError, WrongType, load_edition


@pytest.mark.parametrize("move", ["spin 41", "spin  1", "Spin 1", "card quiet", "", None, 4, []])
def test_an_illegal_move_says_what_is_expected_and_changes_nothing(move):
    game = board()
    with pytest.raises(IllegalMove, match="waits on seat 0 for: spin 1, spin 2"):
        game.play(move)
    assert game == board()
    assert game.summary() == board().summary()


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ({"players": 1}, "2 to 4 players"),
        ({"players": 5}, "2 to 4 players"),
        ({"players": "3"}, "2 to 4 players"),
        ({"house_rules": ["cheat"]}, "Choose from: may_keep_tokens"),
        ({"house_rules": "may_keep_tokens"}, "as a list"),
    ],
)
def test_a_bad_set_up_is_explained(arguments, cure):
    with pytest.raises(SetupError, match=cure):
        Game(load_edition("standard"), **arguments)


def test_sampling_follows_the_odds_and_plays_nothing():
    game, rng = board(spinner=[2, 1, 2, 2]), Random(1)
    assert game.odds() == {"spin 1": 0.25, "spin 2": 0.75}
    assert Counter(game.sample(rng) for _ in range(4000))["spin 1"] == pytest.approx(1000, abs=90)
    play(game, "spin 1, card navigate")
    assert Counter(game.sample(rng) for _ in range(3000))["roll safe"] == pytest.approx(
        1000, abs=90
    )
    assert game.moves == ["spin 1", "card navigate"]


def test_a_choice_cannot_be_sampled():
    game = armed("", "fire")
    play(game, "spin 1, card zorgons")
    assert (game.is_chance, game.odds()) == (False, {})
    with pytest.raises(IllegalMove, match="no chance"):
        game.sample(Random())


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_game_can_be_duplicated_in_the_middle_of_a_call_for_help(duplicate):
    game = board({1: "red z", 2: "red z"}, players=3)
    play(game, "spin 1, token fire, card quiet, spin 2, token fire, card quiet")
    play(game, "spin 9, card zorgons, offer fire")
    twin = duplicate(game)
    assert twin == game
    assert play(twin, "offer fire, pick 1")["ships"] == [1, 9, 2]
    assert play(game, "refuse")["ships"] == [9, 2, 1]
    assert twin != game


def test_what_is_handed_out_cannot_change_the_game():
    game = board()
    game.summary()["ships"][0] = 9
    game.legal_moves().clear()
    game.moves.append("spin 1")
    assert (game.summary()["ships"], len(game.legal_moves()), game.moves) == ([0, 0], 40, [])


def test_importing_the_library_loads_no_web_or_database_package():
    code = "import sys; from zathura_game import *; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "zathura_game.rules.game" in loaded
    assert not {"fastapi", "starlette", "uvicorn", "sqlalchemy", "alembic", "sqlite3"} & set(loaded)


@pytest.mark.parametrize("wrong", [{"edition": "quick"}, {"house_rules": None}])
def test_an_argument_of_the_wrong_type_is_our_own_error(wrong):
    with pytest.raises(WrongType):
        Game(**{"edition": board().edition} | wrong)
