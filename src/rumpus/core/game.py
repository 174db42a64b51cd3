"""A game with its options and board chosen: all that stays the same from one play to the next."""

from __future__ import annotations

from collections.abc import Mapping
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

from mypy_extensions import i64

from rumpus.core.box import Box, Data
from rumpus.core.chance import Chance, fresh_seed, seeded
from rumpus.core.errors import BadPosition, IllegalAction, listed, shown
from rumpus.core.fields import Fields, folded
from rumpus.core.options import Settings

if TYPE_CHECKING:
    from rumpus.core.state import State
    from rumpus.core.wording import Wording


class Game:
    def __init__(self, box: Box, options: Settings, board: Data, actions: list[str]) -> None:
        self.box = box
        self.name: str = box.name
        self.options = options
        self.board = board
        self.players: i64 = int(options["players"])
        self.actions = actions  # the fixed table: an action is an index into it
        self.numbers = {folded(name): number for number, name in enumerate(actions)}
        self.bare_roll: i64 = -1  # the roll or spin that is not counted as a decision
        self.cap: i64 = 100_000  # actions after which a simulation gives a game up as unfinished
        self.co_operative = False
        self._observation_size: i64 = 0

    # What each game supplies.

    def set_up(self, chance: Chance) -> State:
        """The state before the first action."""
        raise NotImplementedError

    def wording(self) -> Wording:
        raise NotImplementedError

    def observed(self) -> list[tuple[str, int]]:
        """The name and the highest value (at most 255) of each number in `State.observe`."""
        raise NotImplementedError

    # What rules and bots call.

    def has_one_side(self) -> bool:
        """Whether all win or lose together."""
        return self.co_operative or self.players == 1

    def seat_after(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else i64(0)

    def turns_between(self, first: i64, second: i64) -> i64:
        """How many seats play, from `first` on, before `second` does."""
        return second - first if second >= first else second - first + self.players

    # What users call.

    def start(
        self,
        seed: SupportsIndex | None = None,
        position: Mapping[str, Any] | None = None,
        chance: Chance | None = None,
    ) -> State:
        """A new play. What `position` leaves out is as at set-up; `chance` replaces the seeded dice."""
        if chance is None:
            chance = seeded(fresh_seed() if seed is None else index(seed))
        if position is None:
            return self.set_up(chance)
        # Dictated dice are for the play, not for a set-up that the position may well overwrite.
        state = self.set_up(seeded(fresh_seed() if seed is None else index(seed), -1))
        state.chance = chance
        state.resume(Fields(position, "position", BadPosition))
        return state

    def observation_size(self) -> i64:
        if self._observation_size == 0:
            self._observation_size = len(self.observed())
        return self._observation_size

    def action_name(self, action: SupportsIndex) -> str:
        number = index(action)
        if not 0 <= number < len(self.actions):
            raise IllegalAction(f"there is no action {number}: actions run from 0 to {len(self.actions) - 1}")
        return self.actions[number]

    def action(self, name: str) -> int:
        number = self.numbers.get(name)
        if number is None:
            number = self.numbers.get(folded(name))
        if number is None:
            raise IllegalAction(f"there is no action {shown(name)}: use {listed(self.actions)}")
        return number

    def __deepcopy__(self, memo: object) -> Game:
        return self  # it never changes

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopened, (
            type(self).__module__,
            self.options,
            None if self.board is self.box.board else self.board,
        )

    def __repr__(self) -> str:
        return f"<{self.box.title} {self.options}>"


def _reopened(module: str, options: Settings, board: Data | None) -> Game:
    from importlib import import_module

    box: Box = import_module(module).BOX
    return box.open(options, board)
