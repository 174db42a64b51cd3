"""The town as the rules use it: spaces, and where each spin leads, worked out when first needed."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from rumpus.core.chance import Odds
from rumpus.core.numbers import packed, unpacked
from rumpus.core.offers import ready_made
from rumpus.core.paths import steps_from
from rumpus.games.dog_man.actions import GO
from rumpus.games.dog_man.tokens import FULL_STACK, PURPLE, YELLOW, tools_in
from rumpus.games.dog_man.walks import explore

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
        self.links: list[Space] = []
        self.distances = b""  # to each space
        self.tools_by_distance: list[Space] = []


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
        self.ids = [space.id for space in spaces]
        self.red_ids = [space.id for space in red]
        self.end: i64 = len(red) - 1
        self.top_spin: i64 = max(spinner.lots)
        self.anywhere = ready_made(range(GO, GO + len(spaces)))
        self.purples = tools_in(mix, PURPLE)
        self.yellows = tools_in(mix, YELLOW)
        self.tool_spaces = [space for space in spaces if space.kind == "tool"]
        self.full_stacks = bytearray([FULL_STACK] * len(self.tool_spaces))
        for stack, space in enumerate(self.tool_spaces):
            space.stack = stack
        for along, space in enumerate(red):
            space.along = along
        slots = 4 * len(spaces) * self.top_spin
        self.offers: list[list[int] | None] = [None for _ in range(slots)]
        self.trails = [b""] * slots  # for each action of an offer, a length and that many spaces

    def slot(self, start: Space, spin: i64, sprayed: bool, homeward: bool) -> i64:
        kind: i64 = (2 if sprayed else 0) + (1 if homeward else 0)
        return (kind * len(self.spaces) + start.number) * self.top_spin + spin - 1

    def offer(self, start: Space, spin: i64, sprayed: bool, homeward: bool) -> list[int]:
        slot = self.slot(start, spin, sprayed, homeward)
        actions = self.offers[slot]
        if actions is None:
            walks = explore(start, spin, sprayed, self.house if homeward else None)
            actions = self.offers[slot] = ready_made(walks)
        return actions

    def route(self, start: Space, spin: i64, sprayed: bool, homeward: bool, end: Space) -> list[str]:
        """The ids along the shortest legal walk to `end`. Only events need them."""
        slot = self.slot(start, spin, sprayed, homeward)
        trails = self.trails[slot]
        if len(trails) == 0:
            numbers: list[i64] = []
            for step in explore(start, spin, sprayed, self.house if homeward else None).values():
                trail = step.trail()
                numbers += [len(trail), *trail]
            trails = self.trails[slot] = packed(numbers)
        at: i64 = 0
        while unpacked(trails, at + unpacked(trails, at)) != end.number:
            at += unpacked(trails, at) + 1
        return [self.ids[unpacked(trails, at + taken + 1)] for taken in range(unpacked(trails, at))]

    def distance(self, space: Space, goal: Space) -> i64:
        if len(goal.distances) == 0:
            self.survey(goal)
        return unpacked(goal.distances, space.number)

    def nearest_tools(self, space: Space) -> list[Space]:
        if len(space.distances) == 0:
            self.survey(space)
        return space.tools_by_distance

    def survey(self, start: Space) -> None:
        steps = steps_from([start], links_of)
        start.tools_by_distance = [space for space in steps if space.stack != NOWHERE]
        start.distances = packed([steps[space] for space in self.spaces])


def links_of(space: Space) -> list[Space]:
    return space.links
