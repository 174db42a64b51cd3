"""The town as the rules use it: spaces, and where each spin leads, worked out when first needed."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from rumpus.core.chance import Odds
from rumpus.core.events import Event
from rumpus.games.dog_man.actions import GO
from rumpus.games.dog_man.tokens import FULL_STACK, PURPLE, YELLOW, tools_in

NOWHERE: Final = -1
HIGHEST_SPIN: Final = 12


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
        self.arrival: Event = {"type": "moved", "seat": 0, "route": None, "to": id}  # see `events`
        self.links: list[Space] = []
        self.distances: list[i64] = []
        self.tools_by_distance: list[Space] = []


class Step:
    """The end of a walk."""

    def __init__(self, space: Space, before: Step | None) -> None:
        self.space = space
        self.before = before

    def route(self) -> tuple[str, ...]:
        """Every space of the walk but the one it began on."""
        return () if self.before is None else (*self.before.route(), self.space.id)


class Moves:
    """Where one spin can take a buddy."""

    def __init__(self, start: Space, fewest: i64, most: i64, home: Space | None) -> None:
        self.start = start
        self.fewest = fewest
        self.most = most
        self.home = home
        self.actions = sorted(self.explore())
        self.routes: tuple[tuple[str, ...], ...] = ()  # one for each action; only events need them

    def route(self, action: i64) -> list[str]:
        if len(self.routes) == 0:
            walks = self.explore()
            self.routes = tuple([walks[offered].route() for offered in self.actions])
        place: i64 = 0
        while self.actions[place] != action:
            place += 1
        return list(self.routes[place])

    def explore(self) -> dict[int, Step]:
        """The shortest legal walk for each action.

        Go the full count, never straight back. A dead end stops the move, and `home` needs no exact count.
        """
        walks: dict[int, Step] = {}
        steps = [Step(self.start, None)]
        for taken in range(1, self.most + 1):
            # Walks that arrive by the same link go on alike, so one of them stands for all.
            onward: dict[int, Step] = {}
            for step in steps:
                for space in step.space.links:
                    if step.before is None or space is not step.before.space:
                        onward.setdefault(step.space.number << 16 | space.number, Step(space, step))
            steps = list(onward.values())
            for step in steps:
                if taken >= self.fewest or len(step.space.links) == 1 or step.space is self.home:
                    walks.setdefault(GO + step.space.number, step)
        return walks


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
        self.known: list[Moves | None] = [None for _ in range(4 * len(spaces) * self.top_spin)]
        self.offers: list[list[int] | None] = [None for _ in self.known]

    def slot(self, start: Space, spin: i64, sprayed: bool, homeward: bool) -> i64:
        kind: i64 = (2 if sprayed else 0) + (1 if homeward else 0)
        return (kind * len(self.spaces) + start.number) * self.top_spin + spin - 1

    def moves(self, start: Space, spin: i64, sprayed: bool, homeward: bool) -> Moves:
        slot = self.slot(start, spin, sprayed, homeward)
        moves = self.known[slot]
        if moves is None:
            moves = Moves(start, spin, 2 * spin if sprayed else spin, self.house if homeward else None)
            self.known[slot] = moves
        return moves

    def offer(self, start: Space, spin: i64, sprayed: bool, homeward: bool) -> list[int]:
        """The actions of `moves`, packed close so that a large town's stay in the processor's cache."""
        slot = self.slot(start, spin, sprayed, homeward)
        actions = self.offers[slot]
        if actions is None:
            shared: list[Any] = self.anywhere  # compiled code would make a new int for each
            packed: list[Any] = [
                shared[action - GO] for action in self.moves(start, spin, sprayed, homeward).actions
            ]
            actions = self.offers[slot] = packed
        return actions

    def distance(self, space: Space, goal: Space) -> i64:
        if len(goal.distances) == 0:
            self.survey(goal)
        return goal.distances[space.number]

    def nearest_tools(self, space: Space) -> list[Space]:
        if len(space.distances) == 0:
            self.survey(space)
        return space.tools_by_distance

    def survey(self, start: Space) -> None:
        steps = within(start, len(self.spaces), len(self.spaces))
        start.tools_by_distance = [space for space in steps if space.stack != NOWHERE]
        start.distances = [steps[space] for space in self.spaces]


def within(start: Space, steps: int, enough: int) -> dict[Space, int]:
    """The spaces up to a number of steps away, nearest first, with how far. It stops at over `enough`."""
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
