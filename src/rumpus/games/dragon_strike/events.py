"""What the rules tell. Nothing is secret in this game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.events import Event
from rumpus.games.dragon_strike.dragon import Sweep
from rumpus.games.dragon_strike.pieces import BOTH, HIGHEST_FACE, ITEM_NAMES, MOST_PLAYERS, Explorer, Space

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState

# The commonest events are copied from these, which takes half as long as building them.
ROLLED: Final[list[list[list[Event]]]] = [
    [
        [{"type": "rolled", "seat": seat, "face": face, "green": green} for green in (False, True)]
        for face in range(HIGHEST_FACE + 1)
    ]
    for seat in range(MOST_PLAYERS)
]
MOVED: Final[list[Event]] = [
    {"type": "moved", "seat": seat, "route": None, "to": None} for seat in range(MOST_PLAYERS)
]


def plain(state: DragonState, kind: str) -> None:
    """An event with nothing to say but whose it is."""
    if state.telling:
        state.tell({"type": kind, "seat": state.seat})


def opening_roll(state: DragonState, face: i64) -> None:
    if state.telling:
        state.tell({"type": "opening-roll", "seat": state.seat, "face": face})


def tied(state: DragonState, seats: list[int]) -> None:
    if state.telling:
        state.tell({"type": "tied", "seats": seats.copy()})


def rolled(state: DragonState) -> None:
    if state.telling:
        state.tell(ROLLED[state.seat][state.roll][state.cave.green[state.roll]].copy())


def moved(state: DragonState, route: list[str]) -> None:
    if state.telling and len(route) > 1:
        event = MOVED[state.seat].copy()
        event["route"] = route.copy()
        event["to"] = route[-1]
        state.tell(event)


def jumped(state: DragonState, kind: str, start: Space, goal: Space) -> None:
    if state.telling:
        state.tell({"type": kind, "seat": state.seat, "route": [start.id, goal.id], "to": goal.id})


def handled(state: DragonState, kind: str, explorer: Explorer) -> None:
    """What an explorer carries has just come from the floor, or is about to go there."""
    if state.telling:
        item = ITEM_NAMES[explorer.carrying]
        state.tell({"type": kind, "seat": explorer.seat, "item": item, "space": explorer.space.id})


def stole(state: DragonState, victim: Explorer) -> None:
    if state.telling:
        item = ITEM_NAMES[victim.carrying]
        state.tell({"type": "stole", "seat": state.seat, "item": item, "victim": victim.seat})


def collected(state: DragonState, explorer: Explorer) -> None:
    if state.telling:
        item = ITEM_NAMES[explorer.carrying]
        state.tell(
            {"type": "collected", "seat": state.seat, "item": item, "both": explorer.collected == BOTH}
        )


def swept(state: DragonState, sweep: Sweep) -> None:
    if state.telling:
        event = sweep.event.copy()
        event["struck"] = sweep.struck.copy()
        state.tell(event)
