"""One play of a game, at one moment."""

from __future__ import annotations

import json
from operator import index
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from rumpus.core.box import Data
from rumpus.core.chance import Chance, Seeded, seeded
from rumpus.core.errors import BadOption, BadPosition, IllegalAction, listed, shown
from rumpus.core.events import Event
from rumpus.core.fields import Fields
from rumpus.core.game import Game
from rumpus.core.numbers import Numbers
from rumpus.core.offers import ABSENT, NO_ACTIONS, place_in

# Shared by every state until it has its own, so that making a state allocates nothing else.
NOBODY: Final[list[int]] = []
SILENCE: Final[list[Event]] = []


class State:
    def __init__(self, game: Game, chance: Chance) -> None:
        self.game = game
        self.chance = chance
        self.seat: i64 = 0  # who acts next
        self.is_over = False
        self.ending = ""  # how it ended, in a word or two
        self.won = NOBODY
        self.telling = False  # events are made only while this is set
        self.story = SILENCE

    # What each game supplies.

    def offer(self) -> list[int]:
        """The legal actions, sorted, from what `seat` knows. Never empty. The list may be a shared one."""
        raise NotImplementedError

    def withheld(self) -> list[int]:
        """Any actions of the `offer` that are not legal after all, sorted. It saves copying a long one."""
        return NO_ACTIONS

    def act(self, action: i64) -> None:
        """Carry out a legal action."""
        raise NotImplementedError

    def suggest(self, rng: Seeded) -> i64:
        """What a sensible person would do, from what `seat` knows. Ties are broken with `rng`."""
        raise NotImplementedError

    def blank(self) -> State:
        """A new state with this one's own fields copied; `fork` fills in the shared ones."""
        raise NotImplementedError

    def save(self) -> Data:
        """All of the game's own fields, secrets too."""
        raise NotImplementedError

    def restore(self, position: Fields) -> None:
        """Take over what a position gives. It may leave anything out."""
        raise NotImplementedError

    def show(self, seat: int | None) -> Data:
        """The game's own part of a view, built by adding what `seat` knows."""
        raise NotImplementedError

    def measure(self, seat: i64, numbers: Numbers) -> None:
        """Add what `seat` knows as numbers, which `Game.observed` names."""
        raise NotImplementedError

    def fault(self) -> str:
        """The invariant that this state breaks, if any."""
        return ""

    def redraw_secrets(self, seat: int | None) -> None:
        """Draw afresh from `chance` all that `seat` does not know, without looking at it."""

    # What rules and search call.

    def allows(self, action: int) -> bool:
        return (
            not self.is_over
            and 0 <= action < len(self.game.actions)
            and place_in(self.offer(), action) != ABSENT
            and place_in(self.withheld(), action) == ABSENT
        )

    def any_action(self, rng: Seeded) -> i64:
        """One of the legal actions, each as likely."""
        offer, withheld = self.offer(), self.withheld()
        place = rng.below(len(offer) - len(withheld))
        for action in withheld:
            if offer[place] >= action:
                place += 1
        return offer[place]

    def observation(self, seat: i64) -> bytearray:
        numbers = Numbers(self.game.observation_size())
        self.measure(seat, numbers)
        return numbers.written

    def tell(self, event: Event) -> None:
        self.story.append(event)

    def finish(self, ending: str, winners: list[int]) -> None:
        self.is_over = True
        self.ending = ending
        self.won = winners
        if self.telling:
            self.tell({"type": "end", "ending": ending, "winners": winners.copy()})

    def fork(self, chance: Chance) -> State:
        """A copy that draws from `chance`."""
        twin = self.blank()
        twin.chance = chance
        twin.seat = self.seat
        twin.is_over = self.is_over
        twin.ending = self.ending
        twin.won = self.won
        return twin

    def resume(self, position: Fields) -> None:
        last = self.game.players - 1
        self.seat = position.get("seat", self.seat).whole(0, last)
        self.ending = position.get("ending", None).optional(lambda value: value.text()) or ""
        self.is_over = bool(self.ending)
        self.won = sorted({seat.whole(0, last) for seat in position.get("winners", []).each(0, last + 1)})
        self.restore(position)
        position.finish()
        fault = "there are winners but no ending" if self.won and not self.is_over else self.fault()
        if fault:
            raise BadPosition(f"impossible position: {fault}")

    def _shared(self) -> Data:
        return {"seat": self.seat, "ending": self.ending or None, "winners": self.won.copy()}

    def _knower(self, seat: SupportsIndex | None) -> int | None:
        if seat is None:
            return None
        number = index(seat)
        if not 0 <= number < self.game.players:
            raise BadOption(f"there is no seat {number}: seats run from 0 to {self.game.players - 1}")
        return number

    # What users call.

    @property
    def winners(self) -> list[int]:
        return self.won.copy()

    def legal_actions(self) -> list[int]:
        if self.is_over:
            return []
        actions = self.offer().copy()
        for action in self.withheld():
            actions.pop(place_in(actions, action))
        return actions

    def apply(self, action: Any) -> list[Event]:
        """Take a legal action for `seat` and return what happened. Pass events on through `told`."""
        if not isinstance(action, int):
            if hasattr(action, "__index__"):
                return self.apply(index(action))
            raise self._refusal(action)
        if not self.allows(action):
            raise self._refusal(action)
        self.story = []
        self.telling = True
        try:
            self.act(action)
        finally:
            self.telling = False
        return self.story

    def _refusal(self, action: object) -> IllegalAction:
        names = self.game.actions
        if self.is_over:
            return IllegalAction("the game is over, so no action is legal")
        name = names[action] if isinstance(action, int) and 0 <= action < len(names) else shown(action)
        legal = listed([f"{names[offered]} ({offered})" for offered in self.legal_actions()])
        return IllegalAction(f"{name} is not a legal action now: seat {self.seat} may play {legal}")

    def view(self, seat: SupportsIndex | None = None) -> Data:
        """What a seat, or a spectator (`None`), can see."""
        view = self._shared()
        view.update(self.show(self._knower(seat)))
        return view

    def observe(self, seat: i64) -> list[int]:
        """What a seat knows, for a learner."""
        return list(self.observation(seat))

    def position(self) -> Data:
        """The whole state but its dice, secrets too, as `Game.start` takes it."""
        position = self._shared()
        position.update(self.save())
        return position

    def copy(self) -> State:
        """An independent copy, with the same dice to come."""
        return self.fork(self.chance.copy())

    def sample(self, seat: SupportsIndex | None, seed: SupportsIndex) -> State:
        """An invented state that fits what `seat` knows, with fresh dice."""
        # Its own stream, so that a sample with the game's seed does not repeat the game's secrets.
        twin = self.fork(seeded(index(seed), -2))
        twin.redraw_secrets(self._knower(seat))
        return twin

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restarted, (self.game, self.position(), self.chance.copy())

    def __repr__(self) -> str:
        return json.dumps(self.position())


def _restarted(game: Game, position: Data, chance: Chance) -> State:
    return game.start(0, position, chance)
