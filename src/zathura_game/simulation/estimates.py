"""How far to trust a figure, and whether two figures really differ."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

_RISK = 0.05
_Z = NormalDist().inv_cdf(1 - _RISK / 2)
# With fewer, the normal curve is too poor a guide to call anything real.
_FEWEST_GAMES = 30


@dataclass(frozen=True)
class Estimate:
    """A figure with its standard error, and its 95% confidence interval."""

    value: float
    error: float
    low: float
    high: float
    games: int
    is_share: bool

    def __str__(self) -> str:
        return f"{self.value:.1%}" if self.is_share else f"{self.value:,.2f}"


def share(hits: int, games: int) -> Estimate:
    """With Wilson's interval, which stays sensible near none and near all."""
    value, padded = hits / games, games + _Z**2
    middle = (hits + _Z**2 / 2) / padded
    reach = _Z * math.sqrt(hits * (1 - value) + _Z**2 / 4) / padded
    low, high = max(0, min(value, middle - reach)), min(1, max(value, middle + reach))
    return Estimate(value, reach / _Z, low, high, games, is_share=True)


def mean(games_by_count: Mapping[int, int], per: int = 1) -> Estimate:
    """Of a count taken in each game, divided by `per`."""
    games = sum(games_by_count.values())
    value = sum(count * n for count, n in games_by_count.items()) / games
    squares = sum((count - value) ** 2 * n for count, n in sorted(games_by_count.items()))
    value, error = value / per, math.sqrt(squares / max(1, games - 1) / games) / per
    return Estimate(value, error, max(0, value - _Z * error), value + _Z * error, games, False)


def beyond_noise(pairs: Sequence[tuple[Estimate, Estimate]]) -> list[bool]:
    """Which pairs differ. By Holm's method, the risk of any false alarm among them all is 5%."""
    flukes = [_chance_of_fluke(*pair) for pair in pairs]
    real = [False] * len(pairs)
    for rank, index in enumerate(sorted(range(len(pairs)), key=flukes.__getitem__)):
        if flukes[index] > _RISK / (len(pairs) - rank):
            break
        real[index] = True
    return real


def _chance_of_fluke(one: Estimate, other: Estimate) -> float:
    gap, error = abs(one.value - other.value), math.hypot(one.error, other.error)
    if gap == 0 or min(one.games, other.games) < _FEWEST_GAMES:
        return 1
    return 2 * NormalDist().cdf(-gap / error) if error else 0
