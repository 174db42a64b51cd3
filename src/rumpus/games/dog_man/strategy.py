"""The `normal` bot: a sensible team-mate's rules of thumb.

Whoever has a Ray chases the robot. The others each go for tokens that nobody else is nearer to, and drift
towards the house once the last piece could fall.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import Seeded
from rumpus.core.offers import Favourite
from rumpus.games.dog_man import robot, rounds, secrets, turn
from rumpus.games.dog_man.actions import GO, SPIN, SPINNING, STARTING, USE_CHOPPER, USE_PUSH, USE_SPRAY
from rumpus.games.dog_man.tokens import CHOPPER, PUSH, RAY, SPRAY, count_tool, has

if TYPE_CHECKING:
    from rumpus.games.dog_man.buddies import Buddy
    from rumpus.games.dog_man.state import DogManState
    from rumpus.games.dog_man.town import Space

# What a space is worth, in steps saved.
HIT: Final = 100_000
NEEDED_TOKEN: Final = 10_000
SPARE_TOKEN: Final = 10
LATE_TOKEN: Final = 3
SOMEONE_ELSES: Final = 3  # the detour worth making to leave a token to a nearer team-mate


def suggest(state: DogManState, rng: Seeded) -> i64:
    buddy = state.buddies[state.seat]
    if state.phase == STARTING:
        return open_run(state, buddy) if rounds.robot_is_gone(state) else open_hunt(state, buddy)
    if state.phase == SPINNING:
        return SPIN
    favourite = Favourite(rng)
    rays, searchers = rays_in_sight(state), searching_mates(state)
    for action in turn.offer(state):
        favourite.weigh(action, worth_of(state, buddy, state.town.spaces[action - GO], rays, searchers))
    return favourite.action


def open_run(state: DogManState, buddy: Buddy) -> i64:
    if has(buddy.hand, CHOPPER):
        return USE_CHOPPER
    return USE_SPRAY if has(buddy.hand, SPRAY) else SPIN


def open_hunt(state: DogManState, buddy: Buddy) -> i64:
    town, hand = state.town, buddy.hand
    if has(hand, RAY):
        if has(hand, CHOPPER):
            return USE_CHOPPER
        steps = town.distance(buddy.space, town.red[state.robot])
        if has(hand, SPRAY) and steps <= town.top_spin + 2:
            return USE_SPRAY
        if steps <= town.top_spin and town.end - state.robot > town.top_spin:
            return SPIN  # a Push would waste this turn's shot
    if has(hand, PUSH) and state.robot >= town.top_spin:
        return USE_PUSH
    if not has(hand, RAY) and rays_in_sight(state) < state.pieces and 2 * state.robot > town.end:
        # Time is short, so tools saved for the chase go on finding a Ray.
        if has(hand, SPRAY):
            return USE_SPRAY
        if has(hand, CHOPPER):
            return USE_CHOPPER
    return SPIN


def rays_in_sight(state: DogManState) -> i64:
    rays: i64 = 0
    for seat in range(state.rules.players):
        rays += count_tool(secrets.seen_hand(state, state.seat, seat), RAY)
    return rays


def searching_mates(state: DogManState) -> list[Space]:
    """Where the team-mates stand who are not seen to have a Ray."""
    return [
        state.buddies[seat].space
        for seat in range(state.rules.players)
        if seat != state.seat and not has(secrets.seen_hand(state, state.seat, seat), RAY)
    ]


def worth_of(state: DogManState, buddy: Buddy, space: Space, rays: i64, searchers: list[Space]) -> i64:
    town = state.town
    steps_home = town.distance(space, town.house)
    if rounds.robot_is_gone(state):
        return -steps_home
    armed = has(buddy.hand, RAY)
    on_robot = robot.stands_on(state, space)
    if on_robot and armed and turn.may_fire(state):
        return HIT
    finds = not on_robot and turn.tokens_on(state, space) > 0
    if finds and rays < state.pieces:
        return NEEDED_TOKEN - steps_home
    if not armed and state.pieces == 1 and rays > 0 and state.rules.run_home:
        return (LATE_TOKEN if finds else 0) - steps_home
    bonus: i64 = SPARE_TOKEN if finds else 0
    if armed:
        return bonus - town.distance(space, next_stop(state))
    return bonus - steps_to_a_token(state, space, searchers)


def next_stop(state: DogManState) -> Space:
    """About where the robot will be on this seat's next turn."""
    ahead = i64(0) if state.jailed else (state.town.top_spin + 1) >> 1
    return state.town.red[min(state.robot + ahead, state.town.end)]


def steps_to_a_token(state: DogManState, space: Space, searchers: list[Space]) -> i64:
    """To the nearest one that no searcher is closer to; to the house if none is left."""
    town = state.town
    fewest: i64 = -1
    for goal in town.nearest_tools(space):
        if state.stacks[goal.stack] == 0 or goal is space:
            continue
        steps = town.distance(space, goal)
        if 0 <= fewest <= steps:
            break
        for searcher in searchers:
            if town.distance(searcher, goal) < steps:
                steps += SOMEONE_ELSES
                break
        if fewest < 0 or steps < fewest:
            fewest = steps
    return town.distance(space, town.house) if fewest < 0 else fewest
