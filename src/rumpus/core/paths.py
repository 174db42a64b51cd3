"""Distances on any board."""

from collections.abc import Callable
from typing import Final, TypeVar

T = TypeVar("T")

NO_LIMIT: Final = 1 << 30


def steps_from(
    starts: list[T], onward: Callable[[T], list[T]], furthest: int = NO_LIMIT, enough: int = NO_LIMIT
) -> dict[T, int]:
    """The spaces in reach, nearest first, with the fewest steps to each. It stops at over `enough`."""
    steps = dict.fromkeys(starts, 0)
    queue = starts.copy()
    for space in queue:
        if steps[space] == furthest or len(steps) > enough:
            break
        for link in onward(space):
            if link not in steps:
                steps[link] = steps[space] + 1
                queue.append(link)
    return steps
