"""Jewels and the golden eggs: who may take what, and how items change hands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from rumpus.games.dragon_strike import events
from rumpus.games.dragon_strike.actions import ONLY_PASS, PASS, STEAL, TAKE_BLUE, TAKE_RED
from rumpus.games.dragon_strike.pieces import BLUE, EGGS, NOTHING, RED, Explorer, Loose, Space

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState


def lying(state: DragonState, space: Space) -> i64:
    """The items on a space that the player may touch: not those just knocked from their own pawn."""
    items: i64 = NOTHING
    if state.littered & space.bit:
        for loose in state.loose:
            if loose.space is space and not _barred(state, loose):
                items |= loose.item
    return items


def _barred(state: DragonState, loose: Loose) -> bool:
    return len(state.barred) > 0 and loose in state.barred


def carried_on(state: DragonState, space: Space) -> i64:
    """The items on the other pawns that stand on a space."""
    items: i64 = NOTHING
    for other in state.explorers:
        if other.space is space and other is not state.me:
            items |= other.carrying
    return items


def littered(everything: list[Loose]) -> i64:
    bits: i64 = 0
    for loose in everything:
        bits |= loose.space.bit
    return bits


def lay(state: DragonState, loose: Loose) -> None:
    place = len(state.loose)
    while place > 0 and state.loose[place - 1].space.number > loose.space.number:
        place -= 1
    state.loose.insert(place, loose)
    state.littered |= loose.space.bit


def egg_carrier(state: DragonState) -> Explorer | None:
    for explorer in state.explorers:
        if explorer.carrying == EGGS:
            return explorer
    return None


def eggs_space(state: DragonState) -> Space:
    carrier = egg_carrier(state)
    if carrier is not None:
        return carrier.space
    for loose in state.loose:
        if loose.item == EGGS:
            return loose.space
    raise AssertionError("the eggs are always somewhere")


def jewel_choices(state: DragonState, floor: i64, anywhere: bool) -> list[int]:
    """An empty-handed explorer may take one needed jewel: of those on the `floor`, or from a pawn."""
    me = state.me
    if me.carrying != NOTHING:
        return ONLY_PASS
    choices: list[int] = []
    if me.needs(floor & RED):
        choices.append(TAKE_RED)
    if me.needs(floor & BLUE):
        choices.append(TAKE_BLUE)
    for other in state.explorers:
        if me.needs(other.carrying) and (anywhere or other.space is me.space):
            choices.append(STEAL + other.seat)
    if not choices:
        return ONLY_PASS
    choices.append(PASS)
    return choices


def take(state: DragonState, action: i64) -> None:
    if action >= STEAL:
        steal(state, state.explorers[action - STEAL])
    else:
        pick_up(state, RED if action == TAKE_RED else BLUE)


def take_eggs_here(state: DragonState, floor: i64) -> None:
    """Whoever lands on the eggs takes them, from the `floor` or from a pawn."""
    if floor & EGGS:
        pick_up(state, EGGS)
        return
    carrier = egg_carrier(state)
    if carrier is not None and carrier is not state.me and carrier.space is state.me.space:
        steal(state, carrier)


def pick_up(state: DragonState, item: i64) -> None:
    me = state.me
    _free_hands(state)
    for place, loose in enumerate(state.loose):
        if loose.item == item and loose.space is me.space and not _barred(state, loose):
            state.loose.pop(place)
            break
    state.littered = littered(state.loose)
    me.carrying = item
    events.handled(state, "took", me)


def steal(state: DragonState, victim: Explorer) -> None:
    _free_hands(state)
    events.stole(state, victim)
    state.me.carrying = victim.carrying
    victim.carrying = NOTHING


def _free_hands(state: DragonState) -> None:
    """A jewel is set down to make room for the eggs."""
    if state.me.carrying != NOTHING:
        events.handled(state, "dropped", state.me)
        _let_go(state, state.me)


def knock_off(state: DragonState, explorer: Explorer) -> None:
    events.handled(state, "knocked", explorer)
    explorer.lost = _let_go(state, explorer)


def _let_go(state: DragonState, explorer: Explorer) -> Loose:
    loose = Loose(explorer.carrying, explorer.space)
    lay(state, loose)
    explorer.carrying = NOTHING
    return loose


def collect(state: DragonState) -> None:
    me = state.me
    me.collected |= me.carrying
    events.collected(state, me)
    me.carrying = NOTHING
