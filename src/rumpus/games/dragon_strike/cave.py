"""A board that has been checked, with all that can be worked out before play."""

from __future__ import annotations

from mypy_extensions import i64

from rumpus.core.chance import even
from rumpus.games.dragon_strike.dragon import Dragon
from rumpus.games.dragon_strike.pieces import EGGS, Loose, Space
from rumpus.games.dragon_strike.routes import distances, moves_from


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
        self.die = even("the die", faces)
        self.green = [face in green for face in range(max(faces) + 1)]
        self.dragon = dragon
        self.treasure = [Loose(space.jewel, space) for space in spaces if space.jewel]
        self.treasure.append(Loose(EGGS, self.nest))
        for space in spaces:
            space.walks = moves_from(space, [], max(faces)) if not space.on_steps() else []
            space.climbs = moves_from(space, steps, max(faces))
        self._links = [space.links for space in spaces]
        self._distances: list[list[int] | None] = [None] * len(spaces)

    def distance(self, start: Space, goal: Space) -> i64:
        """The fewest pips between two spaces. Each goal is measured when first asked for."""
        far = self._distances[goal.number]
        if far is None:
            far = self._distances[goal.number] = distances(goal, self._links)
        return far[start.number]
