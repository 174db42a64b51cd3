"""Timing two things side by side."""

from collections.abc import Callable
from statistics import median

Work = Callable[[], tuple[int, float]]  # does a little, and says how much in how many seconds
ROUNDS = 9


def rate(work: Work, seconds: float = 0.1) -> float:
    """In millions a second."""
    count, spent = 0, 0.0
    while spent < seconds:
        more, longer = work()
        count, spent = count + more, spent + longer
    return count / spent / 1e6


def side_by_side(ours: Work, theirs: Work) -> tuple[float, float]:
    """Medians of rounds that take turns, so that both meet the same machine, after a round to warm up."""
    rate(ours, 0.5), rate(theirs)
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    return median(pair[0] for pair in rounds), median(pair[1] for pair in rounds)
