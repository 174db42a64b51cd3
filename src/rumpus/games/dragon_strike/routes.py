"""Where each roll can lead and how far apart spaces are, worked out once for a board."""

from __future__ import annotations

from typing import Final

from rumpus.core.errors import BadBoard, shown
from rumpus.games.dragon_strike.actions import GO
from rumpus.games.dragon_strike.pieces import ENTRANCE, NEST, Moves, Space

MOST_WAYS: Final = 32


def moves_from(start: Space, steps: list[Space], highest: int) -> list[Moves]:
    """The moves for each roll from 0 to `highest`. `steps` is the way up, or empty if it is closed."""
    moves = [Moves({})]
    stopped: dict[int, list[str]] = {}  # the Entrance and the nest need no exact count
    # Routes that arrive at one space from one side have the same future, so one stands for all.
    ways = {(start, start): [start.id]}
    for _ in range(highest):
        further: dict[tuple[Space, Space], list[str]] = {}
        for (behind, here), route in ways.items():
            for ahead in _onward(behind, here, steps):
                if ahead.kind in (ENTRANCE, NEST):
                    stopped.setdefault(GO + ahead.number, [*route, ahead.id])
                else:
                    further.setdefault((here, ahead), [*route, ahead.id])
        if len(further) > MOST_WAYS:
            raise BadBoard(
                f"space {shown(start.id)}: one roll has over {MOST_WAYS} routes from here; use fewer forks"
            )
        ways = further
        routes = stopped.copy()
        for (_behind, here), route in ways.items():
            routes.setdefault(GO + here.number, route)
        moves.append(Moves(routes))
    return moves


def _onward(behind: Space, here: Space, steps: list[Space]) -> list[Space]:
    """There is no turning back within a roll, and the steps go up only."""
    if here.on_steps():
        return steps[steps.index(here) + 1 :][:1]
    return [ahead for ahead in here.links if ahead is not behind and (steps or not ahead.on_steps())]


def distances(start: Space, ways: list[list[Space]]) -> list[int]:
    """How many `ways` lie between `start` and each space; -1 where there is no way."""
    far = [-1] * len(ways)
    far[start.number] = 0
    queue = [start]
    for here in queue:
        for there in ways[here.number]:
            if far[there.number] < 0:
                far[there.number] = far[here.number] + 1
                queue.append(there)
    return far
