"""Estimates with their 95% intervals."""

from collections import Counter
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def less(self, other: "Estimate") -> "Estimate":
        """The difference of two independent estimates, by Newcombe's method."""
        gap = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Estimate(gap, gap - below, gap + above)


def share(hits: int, tries: int) -> Estimate:
    """A proportion, with Wilson's interval, which stays sound near 0 and 1."""
    if tries == 0:
        return Estimate(0.0, 0.0, 1.0)
    middle = (hits + Z * Z / 2) / (tries + Z * Z)
    reach = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
    return Estimate(hits / tries, middle - reach if hits else 0.0, middle + reach if hits < tries else 1.0)


def mean(histogram: Counter[int]) -> Estimate:
    count = histogram.total()
    total = sum(value * times for value, times in histogram.items())
    squares = sum(value * value * times for value, times in histogram.items())
    reach = Z * sqrt((count * squares - total * total) / max(count - 1, 1)) / count
    return Estimate(total / count, total / count - reach, total / count + reach)


def percentile(histogram: Counter[int], percent: int) -> int:
    """The least value that this many in a hundred do not exceed."""
    left = histogram.total() * percent
    for value in sorted(histogram):
        left -= 100 * histogram[value]
        if left <= 0:
            break
    return value
