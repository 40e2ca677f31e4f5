from random import Random

import pytest

from zathura_game import Game, load_edition
from zathura_game.rules.playout import play_on, play_out, random_move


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
