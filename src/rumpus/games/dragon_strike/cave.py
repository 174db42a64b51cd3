"""A board that has been checked, with all that can be worked out before play."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from rumpus.core.chance import even
from rumpus.core.numbers import packed, unpacked
from rumpus.core.paths import steps_from
from rumpus.games.dragon_strike.dragon import Dragon
from rumpus.games.dragon_strike.pieces import EGGS, Loose, Space, links_of
from rumpus.games.dragon_strike.routes import work_out_moves


class Cave:
    def __init__(
        self,
        spaces: list[Space],
        entrance: Space,
        steps: list[Space],
        faces: list[int],
        green: list[int],
        dragon: Dragon,
    ) -> None:
        self.spaces = spaces
        self.named = {space.id: space for space in spaces}
        self.entrance = entrance
        self.steps = steps  # from the first step up to the nest
        self.nest = steps[-1]
        self.die: Final = even("the die", faces)
        self.green_faces = sorted(set(green))
        self.green = [face in green for face in range(max(faces) + 1)]
        self.dragon: Final = dragon
        self.treasure = [
            Loose(space.jewel or EGGS, space) for space in spaces if space.jewel or space is self.nest
        ]
        work_out_moves(spaces, steps, max(faces))

    def distance(self, start: Space, goal: Space) -> i64:
        """The fewest pips between two spaces. Each goal is measured when first asked for."""
        if len(goal.distances) == 0:
            self.survey(goal)
        return unpacked(goal.distances, start.number)

    def survey(self, goal: Space) -> None:
        pips = steps_from([goal], links_of)
        goal.distances = packed([pips[space] for space in self.spaces])
