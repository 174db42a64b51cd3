"""The `normal` bot's rules of thumb for the map: which way to go, and where to put the dragon."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import Seeded
from rumpus.core.offers import Favourite
from rumpus.games.dark_tower import strategy
from rumpus.games.dark_tower.board import CITADEL, FAR, OPEN, RUIN, Space
from rumpus.games.dark_tower.names import BAZAAR, FRONTIER, SANCTUARY, STAY, TOMB, TOWER

if TYPE_CHECKING:
    from rumpus.games.dark_tower.journey import Journey

WORTH_A_FLIGHT: Final = 3  # steps


def goal(journey: Journey, seat: i64) -> i64:
    """The kind of space to make for: the nearer of two that serve alike, unless the dragon has it."""
    player = journey.players[seat]
    kind = strategy.goal(journey, player)
    space = journey.spaces[seat]
    other = kind
    if kind == TOMB:
        other = RUIN
    elif kind == SANCTUARY and player.gold >= strategy.PURSE:
        other = BAZAAR
    elif kind == SANCTUARY and space.realm == seat:
        other = CITADEL
    return other if _steps(journey, space, other) < _steps(journey, space, kind) else kind


def _steps(journey: Journey, space: Space, kind: i64) -> i64:
    if journey.dragon is journey.board.kingdoms[space.realm].sites[kind]:
        return FAR
    return space.steps[kind]


def way(journey: Journey, rng: Seeded) -> i64:
    kind = goal(journey, journey.seat)
    favourite = Favourite(rng)
    for action in journey.legal_actions():
        if action >= STAY:
            favourite.weigh(action, -_cost(journey.target(action), action, kind))
    return favourite.action


def _cost(space: Space, action: i64, kind: i64) -> i64:
    """How poor a move is, in quarters of a step."""
    if action == STAY:
        return 0 if space.kind == kind and kind != FRONTIER else 8 * FAR
    steps: i64 = 0
    if space.kind != kind:
        steps = i64(FAR) if space.kind in (FRONTIER, TOWER) else space.steps[kind]
    cost = 4 * steps + (1 if space.kind in (BAZAAR, SANCTUARY, CITADEL) else 2)  # nothing attacks in those
    if action == space.fly:
        cost += 4 * (WORTH_A_FLIGHT - 1) - 2
    return cost


def roost(journey: Journey, rng: Seeded) -> i64:
    """In the leading rival's way if that is not in the player's own, or else far behind."""
    mine = journey.realm(journey.seat)
    if not journey.rules.solo:
        rival = strategy.leading_rival(journey)
        theirs = journey.spaces[rival]
        kind = TOWER if journey.players[rival].may_besiege() else FRONTIER
        if theirs.realm != mine or kind == TOWER:
            gate = journey.board.kingdoms[theirs.realm].sites[kind]
            if journey.allows(gate.roost):
                return gate.roost
            for space in theirs.links:
                if (
                    space.steps[kind] < theirs.steps[kind]
                    and space.realm == theirs.realm
                    and journey.allows(space.roost)
                ):
                    return space.roost
    for space in journey.board.kingdoms[(mine + 3) & 3].spaces:
        if space.kind == OPEN and journey.allows(space.roost):
            return space.roost
    return journey.any_action(rng)
