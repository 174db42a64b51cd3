"""The town as the rules use it: spaces, and where each spin leads. Routes are worked out when first needed."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from rumpus.core.chance import Odds
from rumpus.games.dog_man.actions import GO
from rumpus.games.dog_man.tokens import FULL_STACK, PURPLE, YELLOW, tools_in

NOWHERE: Final = -1


class Space:
    def __init__(self, number: i64, id: str, name: str, kind: str, x: float, y: float) -> None:
        self.number = number
        self.id = id
        self.name = name
        self.kind = kind
        self.x = x
        self.y = y
        self.is_jail = kind == "jail"
        self.stack: i64 = NOWHERE  # which Tool space it is
        self.along: i64 = NOWHERE  # how far along the red path it is
        self.links: list[Space] = []
        self.moves: list[Moves | None] = []
        self.distances: list[i64] = []


class Step:
    """The end of a walk."""

    def __init__(self, space: Space, before: Step | None) -> None:
        self.space = space
        self.before = before

    def route(self) -> list[str]:
        """Every space of the walk but the one it began on."""
        before = self.before
        if before is None:
            return []
        route = before.route()
        route.append(self.space.id)
        return route


class Moves:
    """Where one spin can take a buddy, each by its shortest legal walk."""

    def __init__(self, walks: dict[int, Step]) -> None:
        self.walks = walks  # by action
        self.actions = sorted(walks)


class Town:
    def __init__(
        self,
        spaces: list[Space],
        red: list[Space],
        yellow: list[list[Space]],
        house: Space,
        starts: dict[str, Space],
        spinner: Odds[int],
        mix: i64,
    ) -> None:
        self.spaces = spaces
        self.red = red
        self.yellow = yellow
        self.house = house
        self.starts = starts
        self.spinner = spinner
        self.mix = mix  # the pile of every token
        self.red_ids = [space.id for space in red]
        self.end: i64 = len(red) - 1
        self.top_spin: i64 = max(spinner.lots)
        self.anywhere = [GO + int(space.number) for space in spaces]
        self.purples = tools_in(mix, PURPLE)
        self.yellows = tools_in(mix, YELLOW)
        self.tool_spaces = [space for space in spaces if space.kind == "tool"]
        self.full_stacks: list[i64] = [FULL_STACK for _ in self.tool_spaces]
        for stack, space in enumerate(self.tool_spaces):
            space.stack = stack
        for along, space in enumerate(red):
            space.along = along
        for space in spaces:
            space.moves = [None for _ in range(4 * (self.top_spin + 1))]

    def moves(self, start: Space, spin: i64, sprayed: bool, homeward: bool) -> Moves:
        slot = 4 * spin + (2 if sprayed else 0) + (1 if homeward else 0)
        moves = start.moves[slot]
        if moves is None:
            moves = walk(start, spin, 2 * spin if sprayed else spin, self.house if homeward else None)
            start.moves[slot] = moves
        return moves

    def distance(self, space: Space, goal: Space) -> i64:
        if not goal.distances:
            steps = within(goal, len(self.spaces), len(self.spaces))
            goal.distances = [steps[other] for other in self.spaces]
        return goal.distances[space.number]


def walk(start: Space, fewest: i64, most: i64, home: Space | None) -> Moves:
    """Go the full count, never straight back. A dead end stops the move, and `home` needs no exact count."""
    walks: dict[int, Step] = {}
    steps = [Step(start, None)]
    for taken in range(1, most + 1):
        # Walks that arrive by the same link go on alike, so one of them stands for all.
        onward: dict[tuple[int, int], Step] = {}
        for step in steps:
            for space in step.space.links:
                if step.before is None or space is not step.before.space:
                    onward.setdefault((step.space.number, space.number), Step(space, step))
        steps = list(onward.values())
        for step in steps:
            if taken >= fewest or len(step.space.links) == 1 or step.space is home:
                walks.setdefault(GO + step.space.number, step)
    return Moves(walks)


def within(start: Space, steps: int, enough: int) -> dict[Space, int]:
    """The spaces up to a number of steps away, with how far; it stops looking at more than `enough`."""
    found = {start: 0}
    queue = [start]
    for space in queue:
        if found[space] == steps or len(found) > enough:
            break
        for link in space.links:
            if link not in found:
                found[link] = found[space] + 1
                queue.append(link)
    return found
