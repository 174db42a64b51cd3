"""Spaces, items and explorers."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rumpus.core.offers import place_in

# Items are bits, so that one number holds the colours an explorer has collected.
NOTHING: Final = 0
RED: Final = 1
BLUE: Final = 2
BOTH: Final = 3
EGGS: Final = 4
COLOURS: Final = {"red": RED, "blue": BLUE}
ITEMS: Final = {"red": RED, "blue": BLUE, "eggs": EGGS}
ITEM_NAMES: Final = {RED: "red", BLUE: "blue", EGGS: "eggs"}

# Kinds of space. Those before ENTRANCE make up the open path.
PLAIN: Final = 0
MOVE_TO_JEWEL: Final = 1
TAKE_JEWEL: Final = 2
ROLL_AGAIN: Final = 3
PASSAGE: Final = 4
TAKE_EGGS: Final = 5
ENTRANCE: Final = 6
STEP: Final = 7
NEST: Final = 8
KINDS: Final = [
    "path",
    "move-to-jewel",
    "take-jewel",
    "roll-again",
    "passage",
    "take-eggs",
    "entrance",
    "step",
    "nest",
]

NO_SEAT: Final = -1
MOST_PLAYERS: Final = 4
HIGHEST_FACE: Final = 12  # on any board's die


class Space:
    def __init__(self, number: i64, name: str, kind: i64, x: float, y: float, jewel: i64) -> None:
        self.number = number
        self.id = name
        self.kind = kind
        self.x = x
        self.y = y
        self.jewel = jewel  # the colour that is put here at set-up, if any
        self.links: list[Space] = []
        self.distances = b""  # to each space, once the cave has been asked
        self.exit: Space | None = None  # where its passage or slide comes out
        self.bit: i64 = 1 << number % 62  # shared with other spaces on a large board
        # By roll: the actions of a pawn that may not use the steps, those of one that may,
        # and for each of the latter the ids of the spaces from start to finish.
        self.walks: list[list[int]] = []
        self.climbs: list[list[int]] = []
        self.routes: list[list[list[str]]] = []

    def route(self, roll: i64, action: i64) -> list[str]:
        return self.routes[roll][place_in(self.climbs[roll], action)]

    def on_path(self) -> bool:
        return self.kind < ENTRANCE

    def on_steps(self) -> bool:
        return self.kind > ENTRANCE


def links_of(space: Space) -> list[Space]:
    return space.links


@mypyc_attr(acyclic=True)
class Loose:
    """An item lying on a space. It never changes, so copies of a state share it."""

    def __init__(self, item: i64, space: Space) -> None:
        self.item = item
        self.space = space


@mypyc_attr(acyclic=True)
class Explorer:
    def __init__(self, seat: i64, space: Space, carrying: i64, collected: i64, lost: Loose | None) -> None:
        self.seat = seat
        self.space = space
        self.carrying = carrying
        self.collected = collected  # the colours brought to the Entrance
        self.lost = lost  # what the dragon knocked off this pawn where it still stands

    def needs(self, item: i64) -> bool:
        """Whether this is a jewel of a colour that is not collected yet."""
        return item & BOTH & ~self.collected != 0

    def copy(self) -> Explorer:
        return Explorer(self.seat, self.space, self.carrying, self.collected, self.lost)
