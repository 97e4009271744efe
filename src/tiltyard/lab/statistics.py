"""Intervals and percentiles."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


def share_interval(hits: int, trials: int) -> Interval:
    """Wilson's 95% interval, which stays honest for shares near 0 and 1."""
    centre = hits + Z95**2 / 2
    spread = Z95 * sqrt(hits * (trials - hits) / trials + Z95**2 / 4)
    scale = trials + Z95**2
    return (centre - spread) / scale if hits else 0.0, (
        centre + spread
    ) / scale if hits < trials else 1.0


def mean_and_margin(counts: Mapping[int, int]) -> tuple[float, float]:
    """The mean of a histogram, and the half-width of its 95% interval by the normal rule."""
    size = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    return mean_and_margin_of_sums(size, total, squares)


def mean_and_margin_of_sums(size: int, total: int, squares: int) -> tuple[float, float]:
    variance = (squares * size - total * total) / (size * (size - 1)) if size > 1 else 0.0
    return total / size, Z95 * sqrt(variance / size)


def median_of(counts: Mapping[int, int]) -> int:
    """The middle value of a histogram or, for an even count, the lower of the two."""
    return percentile_of(counts, 50)


def percentile_of(counts: Mapping[int, int], percent: int) -> int:
    """The lowest value that at least this share of a histogram is at or under."""
    remaining = -(-sum(counts.values()) * percent // 100)
    for value in sorted(counts):
        remaining -= counts[value]
        if remaining <= 0:
            return value
    raise ValueError("an empty histogram has no percentiles")
