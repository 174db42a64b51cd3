"""Where a buddy can walk on one spin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

from rumpus.games.dog_man.actions import GO

if TYPE_CHECKING:
    from rumpus.games.dog_man.town import Space


@mypyc_attr(acyclic=True)
class Step:
    """The end of a walk."""

    def __init__(self, space: Space, before: Step | None) -> None:
        self.space = space
        self.before = before

    def trail(self) -> list[i64]:
        """The number of every space of the walk but the one it began on."""
        return [] if self.before is None else [*self.before.trail(), self.space.number]


def explore(start: Space, spin: i64, sprayed: bool, home: Space | None) -> dict[int, Step]:
    """The shortest legal walk for each action.

    A buddy goes the full count, or up to double with a Spray, and never straight back. It may stop short
    only at a dead end or at `home`.
    """
    walks: dict[int, Step] = {}
    steps = [Step(start, None)]
    for taken in range(1, (2 * spin if sprayed else spin) + 1):
        # Walks that arrive by the same link go on alike, so one of them stands for all.
        onward: dict[int, Step] = {}
        for step in steps:
            for space in step.space.links:
                if step.before is None or space is not step.before.space:
                    onward.setdefault(step.space.number << 16 | space.number, Step(space, step))
        steps = list(onward.values())
        for step in steps:
            if taken >= spin or len(step.space.links) == 1 or step.space is home:
                walks.setdefault(GO + step.space.number, step)
    return walks
