"""The Robo-Brontosaurus on the red path."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from rumpus.games.dog_man import events, rounds

if TYPE_CHECKING:
    from rumpus.games.dog_man.state import DogManState
    from rumpus.games.dog_man.town import Space


def stands_on(state: DogManState, space: Space) -> bool:
    return space.along == state.robot and not rounds.robot_is_gone(state)


def can_be_pushed(state: DogManState) -> bool:
    return state.robot > 0 and not rounds.robot_is_gone(state)


def stomp(state: DogManState) -> None:
    """Its move at the end of a round. Reaching or passing The End wins for the Fleas."""
    if rounds.robot_sits_out(state):
        return
    spin: i64 = state.chance.draw(state.town.spinner)
    start = state.robot
    state.robot = min(start + spin, state.town.end)
    state.furthest = max(state.furthest, state.robot)
    events.stomped(state, spin, start)
    if state.robot == state.town.end:
        state.finish(rounds.THE_END, [])
    else:
        land(state)


def push_back(state: DogManState) -> None:
    spin: i64 = state.chance.draw(state.town.spinner)
    start = state.robot
    state.robot = start - min(spin, start)
    events.pushed(state, spin, start)
    land(state)


def land(state: DogManState) -> None:
    if state.town.red[state.robot].is_jail:
        rounds.jail_robot(state)
