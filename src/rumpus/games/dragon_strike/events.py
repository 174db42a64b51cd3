"""What the rules tell. Nothing is secret in this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from rumpus.games.dragon_strike.dragon import Sweep
from rumpus.games.dragon_strike.pieces import BOTH, ITEM_NAMES, Explorer, Space

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState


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
        green = state.cave.green[state.roll]
        state.tell({"type": "rolled", "seat": state.seat, "face": state.roll, "green": green})


def moved(state: DragonState, route: list[str]) -> None:
    if state.telling and len(route) > 1:
        state.tell({"type": "moved", "seat": state.seat, "route": route.copy(), "to": route[-1]})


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
        event = sweep.shape.copy()
        event["struck"] = sweep.struck.copy()
        state.tell(event)
