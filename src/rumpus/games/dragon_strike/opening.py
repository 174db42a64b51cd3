"""The opening roll: the highest goes first, and those who tie for it roll again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from rumpus.games.dragon_strike import events
from rumpus.games.dragon_strike.actions import ROLLING

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState

# What `state.opening` holds for a seat in place of its roll.
TO_ROLL: Final = 0
BEATEN: Final = -1


def roll_for_first(state: DragonState) -> None:
    rolls = state.opening = state.opening.copy()  # copies of a state share the list
    rolls[state.seat] = state.chance.draw(state.cave.die)
    events.opening_roll(state, rolls[state.seat])
    if TO_ROLL not in rolls:
        highest = max(rolls)
        leaders = [seat for seat, roll in enumerate(rolls) if roll == highest]
        if len(leaders) == 1:
            state.opening = []
            state.phase = ROLLING
            state.hand_to(leaders[0])
            events.plain(state, "first")
            return
        events.tied(state, leaders)
        rolls = state.opening = [TO_ROLL if roll == highest else BEATEN for roll in rolls]
    state.hand_to(rolls.index(TO_ROLL))
