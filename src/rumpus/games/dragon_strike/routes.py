"""Where each roll can lead, worked out once for a board."""

from __future__ import annotations

from typing import Final

from rumpus.core.errors import BadBoard, shown
from rumpus.core.offers import ready_made
from rumpus.games.dragon_strike.actions import GO
from rumpus.games.dragon_strike.pieces import ENTRANCE, NEST, Space

MOST_WAYS: Final = 32


def work_out_moves(spaces: list[Space], steps: list[Space], highest: int) -> None:
    onto_steps = {GO + step.number for step in steps}
    for space in spaces:
        for routes in _routes(space, steps, highest):
            space.climbs.append(ready_made(routes))
            space.routes.append([routes[action] for action in space.climbs[-1]])
            near_steps = not onto_steps.isdisjoint(routes)
            space.walks.append(ready_made(routes.keys() - onto_steps) if near_steps else space.climbs[-1])


def _routes(start: Space, steps: list[Space], highest: int) -> list[dict[int, list[str]]]:
    """For each roll from 0 to `highest`, one route to each space that it can end on."""
    by_roll: list[dict[int, list[str]]] = [{}]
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
        by_roll.append(routes)
    return by_roll


def _onward(behind: Space, here: Space, steps: list[Space]) -> list[Space]:
    """A pawn keeps its direction for the whole roll, and never comes down the steps."""
    if here.on_steps():
        return steps[steps.index(here) + 1 :][:1]
    return [ahead for ahead in here.links if ahead is not behind]
