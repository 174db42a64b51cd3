"""The game as numbers, for programs that learn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.numbers import BYTE, Numbers
from rumpus.games.dragon_strike import items
from rumpus.games.dragon_strike.actions import PHASES
from rumpus.games.dragon_strike.cave import Cave
from rumpus.games.dragon_strike.pieces import BLUE, EGGS, RED, Explorer, Space

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState

JEWELS_SEEN: Final = 4  # of each colour, in the order of their spaces


def observed(cave: Cave, players: int) -> list[tuple[str, int]]:
    places = min(len(cave.spaces), BYTE)
    highest = len(cave.green) - 1
    names = [(f"phase is {phase}", 1) for phase in PHASES]
    names += [("seats until the one to play", players - 1), ("roll", highest)]
    names += [("eggs are in the nest", 1), ("space of the eggs", places)]
    for later in range(players):
        own = [("space", places), ("pips to the entrance", places), ("pips to the eggs", places)]
        own += [(f"carries {item}", 1) for item in ("red", "blue", "the eggs")]
        own += [("collected red", 1), ("collected blue", 1), ("is the climber", 1)]
        own += [("stands on what it lost", 1), ("opening roll plus 1", highest + 1)]
        names += [(f"seat +{later}: {name}", most) for name, most in own]
    for colour in ("red", "blue"):
        names += [(f"space of loose {colour} jewel {n + 1}", places) for n in range(JEWELS_SEEN)]
    return [*names, ("knocked items left this turn", JEWELS_SEEN)]


def observe(state: DragonState, seat: i64, seen: Numbers) -> None:
    cave = state.cave
    eggs = items.eggs_space(state)
    for phase in range(i64(len(PHASES))):
        seen.flag(phase == state.phase)
    seen.add(state.game.turns_between(seat, state.seat))
    seen.add(state.roll)
    seen.flag(eggs is cave.nest)
    seen.add(_place(cave, eggs))
    for _ in range(state.game.players):
        _add_explorer(state, state.explorers[seat], eggs, seen)
        seat = state.game.seat_after(seat)
    _add_jewels(state, RED, seen)
    _add_jewels(state, BLUE, seen)
    barred = len([loose for loose in state.barred if loose in state.loose]) if state.barred else 0
    seen.add(min(barred, JEWELS_SEEN))


def _place(cave: Cave, space: Space) -> i64:
    """A space's number from 1, squeezed into a byte on a large board. 0 is left to mean nowhere."""
    count: i64 = len(cave.spaces)
    return 1 + (space.number if count <= BYTE else space.number * BYTE // count)


def _add_explorer(state: DragonState, explorer: Explorer, eggs: Space, seen: Numbers) -> None:
    cave = state.cave
    seen.add(_place(cave, explorer.space))
    seen.add_capped(cave.distance(explorer.space, cave.entrance))
    seen.add_capped(cave.distance(explorer.space, eggs))
    seen.flag(explorer.carrying == RED)
    seen.flag(explorer.carrying == BLUE)
    seen.flag(explorer.carrying == EGGS)
    seen.flag(explorer.collected & RED != 0)
    seen.flag(explorer.collected & BLUE != 0)
    seen.flag(explorer.seat == state.climber)
    seen.flag(explorer.lost is not None and explorer.lost in state.loose)
    seen.add(state.opening[explorer.seat] + 1 if state.opening else 0)


def _add_jewels(state: DragonState, colour: i64, seen: Numbers) -> None:
    left: i64 = JEWELS_SEEN
    for loose in state.loose:
        if loose.item == colour and left > 0:
            seen.add(_place(state.cave, loose.space))
            left -= 1
    for _ in range(left):
        seen.add(0)
