"""Turns, rounds, the robot's pieces and the run home. The spinner gadget keeps its count with these too."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from rumpus.games.dog_man import events

if TYPE_CHECKING:
    from rumpus.games.dog_man.buddies import Buddy
    from rumpus.games.dog_man.state import DogManState

PIECES: Final = 3
TURNS_HOME: Final = 3

ALL_HOME: Final = "home"
KA_BLAM: Final = "ka-blam"
THE_END: Final = "the-end"
TOO_LATE: Final = "too-late"


def robot_is_gone(state: DogManState) -> bool:
    return state.pieces == 0


def is_home(state: DogManState, buddy: Buddy) -> bool:
    return robot_is_gone(state) and buddy.space is state.town.house


def pass_turn(state: DogManState) -> bool:
    """Play goes on clockwise. True if that ends a round, so that the robot is due to move."""
    state.seat = state.game.seat_after(state.seat)
    return state.seat == state.rules.first


def jail_robot(state: DogManState) -> None:
    state.jailed = True
    events.jailed(state)


def robot_sits_out(state: DogManState) -> bool:
    """A jailed robot loses one move, however often it was jailed and wherever it now stands."""
    if not state.jailed:
        return False
    state.jailed = False
    events.sat_out(state)
    return True


def shrink_robot(state: DogManState) -> None:
    state.pieces -= 1
    events.hit(state)
    if robot_is_gone(state):
        ka_blam(state)


def ka_blam(state: DogManState) -> None:
    state.jailed = False
    events.ka_blam(state, TURNS_HOME if state.rules.run_home else 0)
    if not state.rules.run_home:
        state.finish(KA_BLAM, state.rules.everyone)
        return
    for seat, buddy in enumerate(state.buddies):
        if is_home(state, buddy):
            events.home(state, seat)
        else:
            buddy.turns_left = TURNS_HOME
    pass_to_a_runner(state)


def end_running_turn(state: DogManState, buddy: Buddy) -> None:
    if is_home(state, buddy):
        buddy.turns_left = 0
        events.home(state, state.seat)
    else:
        buddy.turns_left -= 1
        if buddy.turns_left == 0:
            state.finish(TOO_LATE, [])
            return
        events.hurried(state, buddy.turns_left)
    pass_to_a_runner(state)


def pass_to_a_runner(state: DogManState) -> None:
    """The next buddy who is still out takes a turn. If there is none, everyone wins."""
    seat = state.seat
    for _ in range(state.rules.players):
        seat = state.game.seat_after(seat)
        if not is_home(state, state.buddies[seat]):
            state.seat = seat
            return
    state.finish(ALL_HOME, state.rules.everyone)
