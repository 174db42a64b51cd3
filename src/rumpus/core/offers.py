"""Offers: sorted lists of actions, which on a large board run to thousands."""

from collections.abc import Iterable
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from rumpus.core.chance import Seeded

NO_ACTIONS: Final[list[int]] = []
ABSENT: Final = -1
_ACTIONS: Final[list[Any]] = list(range(1 << 13))  # Any, or compiled code would make each int anew


def ready_made(actions: Iterable[int]) -> list[int]:
    """An offer to keep with a board. All share their ints, so that they stay in the processor's cache."""
    return [_ACTIONS[action] for action in sorted(actions)]


def tidied(few: list[int]) -> list[int]:
    """Sort a few actions in place and drop repeats, several times quicker than `sorted(set(few))`."""
    for last in range(i64(len(few)) - 1, 0, -1):
        for at in range(last):
            if few[at] > few[last]:
                few[at], few[last] = few[last], few[at]
    for last in range(i64(len(few)) - 1, 0, -1):
        if few[last] == few[last - 1]:
            few.pop(last)
    return few


def place_in(offer: list[int], action: i64) -> i64:
    """By halves, and then one by one, which is quicker for the last few."""
    low: i64 = 0
    high: i64 = len(offer)
    while high - low > 8:
        middle = (low + high) >> 1
        if offer[middle] <= action:
            low = middle
        else:
            high = middle
    for place in range(low, high):
        if offer[place] == action:
            return place
    return ABSENT


@mypyc_attr(acyclic=True, free_list_len=1)
class Favourite:
    """The action of highest worth among those weighed. Each of a tie is as likely."""

    def __init__(self, rng: Seeded) -> None:
        self.rng = rng
        self.action: i64 = ABSENT
        self.worth: i64 = -(1 << 60)
        self.ties: i64 = 0

    def weigh(self, action: i64, worth: i64) -> None:
        if worth > self.worth:
            self.action, self.worth, self.ties = action, worth, 1
        elif worth == self.worth:
            self.ties += 1
            if self.rng.below(self.ties) == 0:
                self.action = action
