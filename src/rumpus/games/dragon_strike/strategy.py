"""The `normal` bot: grab what you need, carry it home the short way, and chase the eggs once they are out.

Choices are scored in pips: one point less for each space still to walk.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import Seeded
from rumpus.core.offers import Favourite
from rumpus.games.dragon_strike import items, turn
from rumpus.games.dragon_strike.actions import GO, MOVING, PASS, STEAL
from rumpus.games.dragon_strike.pieces import (
    BOTH,
    EGGS,
    MOVE_TO_JEWEL,
    NO_SEAT,
    NOTHING,
    PASSAGE,
    ROLL_AGAIN,
    TAKE_EGGS,
    TAKE_JEWEL,
    Space,
)

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState

# Each is worth more than any walk, and more than the one before it.
HAS_JEWEL: Final = 10_000
ON_STEPS: Final = 20_000
HAS_EGGS: Final = 30_000
ANOTHER_ROLL: Final = 3
NOWHERE: Final = 5_000


def suggest(state: DragonState, rng: Seeded) -> i64:
    if len(state.choices) == 1:
        return state.choices[0]
    favourite = Favourite(rng)
    for action in state.choices:
        favourite.weigh(action, _score(state, action))
    return favourite.action


def _score(state: DragonState, action: i64) -> i64:
    if action >= GO:
        goal = state.cave.spaces[action - GO]
        return _landing(state, goal) if state.phase == MOVING else _arriving(state, goal)
    if action == PASS:
        return _standing(state, state.me.space)
    if action >= STEAL:
        # Robbing a rival beats picking up, and the more so the nearer that rival is to the steps.
        victim = state.explorers[action - STEAL]
        return HAS_EGGS + (2 if victim.collected else 1)
    return HAS_EGGS


def _landing(state: DragonState, space: Space) -> i64:
    """Ending a roll on a space, and making the best of its instruction."""
    score = _arriving(state, space)
    if space.kind == ROLL_AGAIN:
        return score + ANOTHER_ROLL
    if space.kind == PASSAGE and space.exit is not None:
        return max(score, _arriving(state, space.exit))
    if space.kind == MOVE_TO_JEWEL:
        for loose in state.loose:
            if loose.item != EGGS:
                score = max(score, _arriving(state, loose.space))
    elif space.kind == TAKE_JEWEL and _wants_jewel(state):
        for other in state.explorers:
            if state.me.needs(other.carrying):
                return max(score, HAS_JEWEL - _home(state, space))
    elif space.kind == TAKE_EGGS and items.egg_carrier(state) is not None:
        return HAS_EGGS - _home(state, space)
    return score


def _arriving(state: DragonState, space: Space) -> i64:
    """Coming to a space, and taking what is there."""
    there = items.lying(state, space) | items.carried_on(state, space)
    if there & EGGS:
        return HAS_EGGS - _home(state, space)
    if _wants_jewel(state) and state.me.needs(there):
        return HAS_JEWEL - _home(state, space)
    return _standing(state, space)


def _standing(state: DragonState, space: Space) -> i64:
    """Being on a space with what the explorer has now."""
    me = state.me
    cave = state.cave
    if me.carrying == EGGS:
        return HAS_EGGS - _home(state, space)
    if me.collected == BOTH and turn.may_climb(state):
        return (ON_STEPS if space.on_steps() else 0) - cave.distance(space, cave.nest)
    if state.climber != NO_SEAT:
        return -_ambush(state, space)
    if me.carrying != NOTHING:
        return HAS_JEWEL - _home(state, space)
    nearest: i64 = NOWHERE
    for loose in state.loose:
        if me.needs(loose.item):
            nearest = min(nearest, _throw(cave.distance(space, loose.space)))
    if nearest == NOWHERE:
        for other in state.explorers:
            if me.needs(other.carrying):
                nearest = min(nearest, _throw(cave.distance(space, other.space)))
    return -nearest


def _ambush(state: DragonState, space: Space) -> i64:
    """How far a space is from the eggs, or from the way that they must come."""
    cave = state.cave
    eggs = items.eggs_space(state)
    if eggs is cave.nest and eggs.exit is not None:
        eggs = eggs.exit
    elif items.egg_carrier(state) is None:
        return _throw(cave.distance(space, eggs))
    return cave.distance(space, eggs) + _home(state, space)


def _wants_jewel(state: DragonState) -> bool:
    """Jewels stop mattering once the steps are claimed."""
    return state.me.carrying == NOTHING and state.climber == NO_SEAT


def _home(state: DragonState, space: Space) -> i64:
    return state.cave.distance(space, state.cave.entrance)


def _throw(distance: i64) -> i64:
    """Standing on a thing is worse than standing near it, as a pawn must leave before it can land."""
    return distance if distance else i64(7)
