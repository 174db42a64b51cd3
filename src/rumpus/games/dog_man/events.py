"""What can happen, as events."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.events import Event
from rumpus.games.dog_man.buddies import BUDDIES
from rumpus.games.dog_man.tokens import COLOURS, SPRAY, TOOLS
from rumpus.games.dog_man.town import HIGHEST_SPIN, Space

if TYPE_CHECKING:
    from rumpus.games.dog_man.state import DogManState

# Every turn has a spin and a move. Copying their events is quicker than building them.
SPUN: Final[list[list[Event]]] = [
    [{"type": "spun", "seat": seat, "spin": spin} for spin in range(HIGHEST_SPIN + 1)]
    for seat in range(len(BUDDIES))
]
MOVED: Final[list[Event]] = [
    {"type": "moved", "seat": seat, "route": None, "to": None} for seat in range(len(BUDDIES))
]


def played(state: DogManState, colour: i64, tool: i64) -> None:
    if state.telling:
        event: Event = {"type": "played", "seat": state.seat, "kind": TOOLS[tool], "colour": COLOURS[colour]}
        if state.rules.secret:
            event["reveals"] = True
        state.tell(event)


def spun(state: DogManState) -> None:
    if state.telling:
        event = SPUN[state.seat][state.spin].copy()
        if state.played == SPRAY:
            event["most"] = 2 * state.spin
        state.tell(event)


def moved(state: DogManState, route: list[str]) -> None:
    event = MOVED[state.seat].copy()
    event["route"] = route
    event["to"] = route[-1]
    state.tell(event)


def flew(state: DogManState, start: Space, end: Space) -> None:
    if state.telling:
        state.tell({"type": "flew", "seat": state.seat, "from": start.id, "to": end.id})


def found(state: DogManState, space: Space, colour: i64, tool: i64) -> None:
    if state.telling:
        event: Event = {"type": "found", "seat": state.seat, "at": space.id, "colour": COLOURS[colour]}
        if state.rules.secret:
            event["secret"] = {"item": TOOLS[tool]}
        else:
            event["item"] = TOOLS[tool]
        state.tell(event)


def blocked(state: DogManState, space: Space) -> None:
    if state.telling:
        state.tell({"type": "blocked", "seat": state.seat, "at": space.id})


def bumped(state: DogManState, why: str, reveals: bool) -> None:
    if state.telling:
        state.tell({"type": "bumped", "seat": state.seat, "kind": why, "reveals": reveals})


def hit(state: DogManState) -> None:
    if state.telling:
        state.tell({"type": "hit", "seat": state.seat, "pieces": state.pieces})


def ka_blam(state: DogManState, turns: i64) -> None:
    if state.telling:
        state.tell({"type": "ka-blam", "turns": turns})


def hurried(state: DogManState, turns_left: i64) -> None:
    if state.telling:
        state.tell({"type": "hurried", "seat": state.seat, "turns_left": turns_left})


def home(state: DogManState, seat: i64) -> None:
    if state.telling:
        state.tell({"type": "home", "seat": seat})


def stomped(state: DogManState, spin: i64, start: i64) -> None:
    if state.telling:
        route = state.town.red_ids[start + 1 : state.robot + 1]
        state.tell({"type": "stomped", "spin": spin, "route": route})


def pushed(state: DogManState, spin: i64, start: i64) -> None:
    if state.telling:
        route = state.town.red_ids[state.robot : start]
        route.reverse()
        state.tell({"type": "pushed", "seat": state.seat, "spin": spin, "route": route})


def jailed(state: DogManState) -> None:
    if state.telling:
        state.tell({"type": "jailed"})


def sat_out(state: DogManState) -> None:
    if state.telling:
        state.tell({"type": "sat-out"})
