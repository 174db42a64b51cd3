"""A player's turn: perhaps a token, then the spin, the move and what it lands on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.games.dog_man import events, robot, rounds, secrets
from rumpus.games.dog_man.actions import (
    FLYING,
    GO,
    MOVING,
    SPIN,
    SPINNING,
    STARTING,
    USE_CHOPPER,
    USE_PUSH,
    USE_SPRAY,
)
from rumpus.games.dog_man.tokens import (
    CHOPPER,
    FULL_STACK,
    NO_TOOL,
    PURPLE,
    PUSH,
    RAY,
    SPRAY,
    TOOL_NUMBERS,
    YELLOW,
    has,
    token,
)

if TYPE_CHECKING:
    from rumpus.games.dog_man.buddies import Buddy
    from rumpus.games.dog_man.state import DogManState
    from rumpus.games.dog_man.town import Space

ONLY_SPIN: Final = [SPIN]
# Indexed by 4 for a Chopper, 2 for a Spray and 1 for a Push.
OPENINGS: Final = [
    [SPIN, *chopper, *spray, *push]
    for chopper in ([], [USE_CHOPPER])
    for spray in ([], [USE_SPRAY])
    for push in ([], [USE_PUSH])
]


def offer(state: DogManState) -> list[int]:
    buddy = state.buddies[state.seat]
    if state.phase == MOVING:
        return state.town.offer(buddy.space, state.spin, state.played == SPRAY, rounds.robot_is_gone(state))
    if state.phase == FLYING:
        return state.town.anywhere
    hand = buddy.hand
    if state.phase == SPINNING or hand == 0:
        return ONLY_SPIN
    chopper: i64 = 4 if has(hand, CHOPPER) else 0
    spray: i64 = 2 if has(hand, SPRAY) else 0
    push: i64 = 1 if has(hand, PUSH) and robot.can_be_pushed(state) else 0
    return OPENINGS[chopper + spray + push]


def act(state: DogManState, action: i64) -> None:
    if action >= GO:
        go(state, state.town.spaces[action - GO])
    elif action == SPIN:
        spin(state)
    elif action == USE_CHOPPER:
        play(state, CHOPPER)
        state.phase = FLYING
    elif action == USE_SPRAY:
        play(state, SPRAY)
        spin(state)
    else:
        play(state, PUSH)
        robot.push_back(state)
        state.phase = SPINNING


def play(state: DogManState, tool: i64) -> None:
    buddy = state.buddies[state.seat]
    colour = secrets.colour_to_play(state, buddy, tool)
    buddy.hand -= token(colour, tool)
    state.spent += token(colour, tool)
    state.played = tool
    secrets.note_played(buddy, colour, tool)
    events.played(state, colour, tool)


def spin(state: DogManState) -> None:
    state.spin = state.chance.draw(state.town.spinner)
    state.phase = MOVING
    events.spun(state)


def go(state: DogManState, space: Space) -> None:
    buddy = state.buddies[state.seat]
    running = rounds.robot_is_gone(state)
    if state.phase == FLYING:
        events.flew(state, buddy.space, space)
    elif state.telling:
        events.moved(state, state.town.route(buddy.space, state.spin, state.played == SPRAY, running, space))
    buddy.space = space
    if robot.stands_on(state, space):
        meet_robot(state, buddy, space)
    elif tokens_on(state, space) > 0:
        flip_token(state, buddy, space)

    state.phase = STARTING
    state.spin = 0
    state.played = NO_TOOL
    if running:
        rounds.end_running_turn(state, buddy)
    elif not rounds.robot_is_gone(state) and rounds.pass_turn(state):  # Ka-Blam passes the turn itself
        robot.stomp(state)


def tokens_on(state: DogManState, space: Space) -> i64:
    return state.stacks[space.stack] if space.stack >= 0 else 0


def top_colour(state: DogManState, space: Space) -> i64:
    return PURPLE if tokens_on(state, space) == FULL_STACK else YELLOW


def flip_token(state: DogManState, buddy: Buddy, space: Space) -> None:
    """Drawing from the colour's bag now is the same as having shuffled at set-up, and hides nothing."""
    colour = top_colour(state, space)
    tool: i64 = TOOL_NUMBERS[state.chance.take(state.purples if colour == PURPLE else state.yellows)]
    state.stacks[space.stack] = tokens_on(state, space) - 1
    buddy.hand += token(colour, tool)
    events.found(state, space, colour, tool)


def may_fire(state: DogManState) -> bool:
    """A turn has one token, unless the second is a Ray fired on arrival by Chopper or Spray."""
    return state.played != PUSH


def meet_robot(state: DogManState, buddy: Buddy, space: Space) -> None:
    """A held Ray fires. Either way, no token can be taken from under the robot."""
    if may_fire(state) and has(buddy.hand, RAY):
        play(state, RAY)
        rounds.shrink_robot(state)
        return
    if may_fire(state):
        secrets.note_no_ray(state, buddy)
        events.bumped(state, "no-ray", state.rules.secret and buddy.hand != 0)
    else:
        events.bumped(state, "after-push", False)
    if tokens_on(state, space) > 0:
        events.blocked(state, space)
