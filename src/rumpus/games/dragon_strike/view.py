"""The game as numbers, for programs that learn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.games.dragon_strike import items
from rumpus.games.dragon_strike.actions import PHASES
from rumpus.games.dragon_strike.cave import Cave
from rumpus.games.dragon_strike.pieces import BLUE, EGGS, RED, Explorer, Space

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState

BYTE: Final = 255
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


def observe(state: DragonState, seat: i64) -> list[int]:
    cave = state.cave
    players = state.game.players
    eggs = items.eggs_space(state)
    seen = [0] * len(PHASES)
    seen[state.phase] = 1
    seen.append(state.seat - seat if state.seat >= seat else state.seat - seat + players)
    seen.append(state.roll)
    seen.append(int(eggs is cave.nest))
    seen.append(_place(cave, eggs))
    for later in range(seat, seat + players):
        _add_explorer(state, state.explorers[later if later < players else later - players], eggs, seen)
    _add_jewels(state, RED, seen)
    _add_jewels(state, BLUE, seen)
    barred = len([loose for loose in state.barred if loose in state.loose]) if state.barred else 0
    seen.append(min(barred, JEWELS_SEEN))
    return seen


def _place(cave: Cave, space: Space) -> i64:
    """A space's number from 1, squeezed into a byte on a large board. 0 is left to mean nowhere."""
    count: i64 = len(cave.spaces)
    return 1 + (space.number if count <= BYTE else space.number * BYTE // count)


def _add_explorer(state: DragonState, explorer: Explorer, eggs: Space, seen: list[int]) -> None:
    cave = state.cave
    seen.append(_place(cave, explorer.space))
    seen.append(min(cave.distance(explorer.space, cave.entrance), BYTE))
    seen.append(min(cave.distance(explorer.space, eggs), BYTE))
    seen.append(int(explorer.carrying == RED))
    seen.append(int(explorer.carrying == BLUE))
    seen.append(int(explorer.carrying == EGGS))
    seen.append(int(explorer.collected & RED != 0))
    seen.append(int(explorer.collected & BLUE != 0))
    seen.append(int(explorer.seat == state.climber))
    seen.append(int(explorer.lost is not None and explorer.lost in state.loose))
    seen.append(state.opening[explorer.seat] + 1 if state.opening else 0)


def _add_jewels(state: DragonState, colour: i64, seen: list[int]) -> None:
    places = [_place(state.cave, loose.space) for loose in state.loose if loose.item == colour]
    for n in range(JEWELS_SEEN):
        seen.append(places[n] if n < len(places) else 0)
