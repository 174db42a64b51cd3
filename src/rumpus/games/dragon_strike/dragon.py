"""The dragon's neck: every sweep that it can make, and the spaces each one strikes.

The cave is read as a clock face round the dragon, with 12 at the top. A sweep starts on an hour, swings
some hours either way, and strikes each space of the open path that is inside its arc and within its reach.
"""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from rumpus.core.box import Data
from rumpus.core.chance import Chance, even
from rumpus.games.dragon_strike.pieces import Space

HOURS: Final = 12
DEGREES_AN_HOUR: Final = 30
FULL_REACH: Final = 100  # percent of the way to the farthest space of the path
START: Final = even("the hour where the sweep starts", range(1, HOURS + 1))


class Sweep:
    def __init__(self, hour: i64, swing: i64, reach: i64, strikes: list[bool], struck: list[str]) -> None:
        self.reach = reach
        self.strikes = strikes  # by space number
        self.struck = struck
        start = hour % HOURS * DEGREES_AN_HOUR
        end = start + swing * DEGREES_AN_HOUR
        self.shape: Data = {"type": "swept", "start": start, "end": end, "reach": reach}


class Dragon:
    def __init__(
        self, x: float, y: float, swings: list[int], reaches: list[int], spaces: list[Space]
    ) -> None:
        self.x = x
        self.y = y
        self.swings = even("the hours that the sweep swings", [*swings, *[-swing for swing in swings]])
        self.reaches = even("the reach of the sweep", reaches)
        path = [space for space in spaces if space.on_path()]
        self.neck = max([self._distance(space) for space in path])
        # Rounded, so that a space on an edge falls the same side of it on every platform.
        places = [
            (
                space,
                round(math.degrees(math.atan2(space.x - x, y - space.y)), 6) % 360 // DEGREES_AN_HOUR,
                round(FULL_REACH * self._distance(space) / self.neck, 6),
            )
            for space in path
        ]
        self.arcs: list[list[Sweep]] = [[] for _ in range(_arc(HOURS, HOURS) + 1)]
        for hour in START.lots:
            for swing in set(self.swings.lots):
                first = min(hour, hour + swing)
                under = [place for place in places if (place[1] - first) % HOURS < abs(swing)]
                for reach in set(reaches):
                    struck = [space for space, _, percent in under if percent <= reach]
                    strikes = [False] * len(spaces)
                    for space in struck:
                        strikes[space.number] = True
                    sweep = Sweep(hour, swing, reach, strikes, [space.id for space in struck])
                    self.arcs[_arc(hour, swing)].append(sweep)

    def _distance(self, space: Space) -> float:
        return math.hypot(space.x - self.x, space.y - self.y)

    def sweep(self, chance: Chance) -> Sweep:
        hour: i64 = chance.draw(START)
        swing: i64 = chance.draw(self.swings)
        reach: i64 = chance.draw(self.reaches)
        for sweep in self.arcs[_arc(hour, swing)]:
            if sweep.reach == reach:
                return sweep
        raise AssertionError("every reach has its sweep")


def _arc(hour: i64, swing: i64) -> i64:
    return (swing + HOURS) * HOURS + hour - 1
