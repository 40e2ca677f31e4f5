from collections import Counter
from random import Random

import pytest
from scipy import stats

from zathura_game.simulation.estimates import beyond_noise, mean, share


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (1, 1), (30, 100), (999, 1000)])
def test_a_shares_interval_is_wilsons(hits, games):
    estimate = share(hits, games)
    expected = stats.binomtest(hits, games).proportion_ci(method="wilson")
    assert (estimate.low, estimate.high) == pytest.approx(expected)


def test_a_mean_has_its_standard_error():
    counts = [1, 2, 2, 3, 7, 7, 7]
    estimate = mean(Counter(counts), per=2)
    assert (estimate.value, estimate.error) == pytest.approx((29 / 14, stats.sem(counts) / 2))


def test_among_many_figures_only_the_real_difference_is_called():
    rng = Random(1)

    def measured(chance):
        return share(sum(rng.random() < chance for _ in range(1000)), 1000)

    pairs = [(measured(0.3), measured(0.3)) for _ in range(100)]
    assert beyond_noise([*pairs, (measured(0.3), measured(0.45))]) == [False] * 100 + [True]


def test_a_handful_of_games_proves_nothing():
    assert beyond_noise([(mean({1: 2}), mean({2: 2})), (mean({1: 50}), mean({2: 50}))]) == [0, 1]
