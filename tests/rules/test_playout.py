from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import cramped_games
from zathura_game import Game, IllegalMove, load_edition
from zathura_game.rules.playout import imagine, play_on, play_out, random_move


@pytest.mark.parametrize("seed", range(5))
def test_it_stops_at_each_choice_of_a_seat_with_no_bot(seed):
    whole, stopping = (Game(load_edition("expedition"), 3) for _ in range(2))
    play_out(whole, [random_move] * 3, Random(seed))
    bots, rng, stops = [random_move, None, random_move], Random(seed), 0
    play_out(stopping, bots, rng)
    while stopping.actor is not None:
        assert (stopping.actor, stopping.is_chance) == (1, False)
        play_on(stopping, random_move(stopping, rng), bots, rng)
        stops += 1
    assert stops
    assert stopping == whole


@given(cramped_games(), st.integers())
def test_an_imagined_game_goes_as_a_watched_one_does(game, seed):
    future = imagine(game, Random(seed), 60)
    assert game.move_count == 0
    play_out(game, [random_move] * game.players, Random(seed), 60, events=[])
    assert (future.winner, future.turn_count) == (game.winner, game.turn_count)
    assert (future.move_count, future.shut_orbs) == (len(game.moves), game.moves.count("orb shut"))


def test_a_sampled_move_is_good_for_its_own_question_only():
    game = Game(load_edition("standard"))
    sampled = game.sample(Random(1))
    assert sampled != "spin 1"
    assert game.play("spin 1")[0].number == 1
    with pytest.raises(IllegalMove):
        game.play(sampled)
