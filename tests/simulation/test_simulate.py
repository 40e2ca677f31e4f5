import statistics
from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tests.support.boards import ENDLESS, edition_data
from zathura_game import load_edition, simulate
from zathura_game.editions import edition_from_dict
from zathura_game.simulation.tally import Tally


def test_a_seed_gives_the_same_figures_for_any_number_of_jobs():
    def figures(**options):
        return simulate(load_edition("quick"), players=3, games=250, **options)

    assert figures(seed=7) == figures(seed=7, jobs=2)
    assert figures(seed=7).moves != figures(seed=8).moves


def test_numpys_whole_numbers_will_do():
    players, games, seed = np.array([3, 30, 1])
    figures = simulate(load_edition("quick"), players=players, games=games, seed=seed)
    assert figures == simulate(load_edition("quick"), players=3, games=30, seed=1)


def test_passed_turns_count_towards_the_median():
    """Both spin to the end and nap, both turns pass, and seat 0 wins: 5 turns, 5 moves."""
    nap = [{"id": "nap", "text": "Nap.", "effect": "lose_turn"}]
    edition = edition_from_dict(edition_data(spinner=[30], orb_chance=1, cards=nap))
    figures = simulate(edition, players=2, games=3)
    assert (figures.wins, figures.moves, figures.median_turns) == ([3, 0], 15, 2.5)


def test_an_endless_game_is_stopped_as_unfinished():
    figures = simulate(edition_from_dict(ENDLESS), players=2, games=2)
    assert (figures.unfinished, figures.moves, figures.wins) == (2, 10_000, [0, 0])


@given(st.lists(st.integers(1, 9), min_size=1))
def test_the_median_of_a_tally_is_the_median(turns):
    assert Tally(turns=Counter(turns)).median_turns() == statistics.median(turns)
