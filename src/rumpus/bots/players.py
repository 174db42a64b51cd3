"""The kinds of bot. Each chooses from what its seat knows, with a generator of its own."""

from typing import Final

from mypy_extensions import i64

from rumpus.core.chance import Seeded
from rumpus.core.errors import BadOption, listed, shown
from rumpus.core.fields import folded
from rumpus.core.state import State

HUMAN: Final = "human"
KINDS: Final = ("random", "normal")


class Bot:
    def choose(self, state: State, rng: Seeded) -> i64:
        """A legal action for `state.seat`. The state and its dice are left as they were."""
        raise NotImplementedError


class RandomBot(Bot):
    def choose(self, state: State, rng: Seeded) -> i64:
        offered = state.offer()
        return offered[rng.below(len(offered))]


class NormalBot(Bot):
    def choose(self, state: State, rng: Seeded) -> i64:
        return state.suggest(rng)


def bot(kind: str) -> Bot:
    name = folded(kind)
    if name == "random":
        return RandomBot()
    if name == "normal":
        return NormalBot()
    raise BadOption(f"unknown seat {shown(kind)}: a bot is {listed(KINDS)}")


def seat_kind(kind: str) -> str:
    """A seat's kind in its usual spelling: `human`, or a bot's."""
    name = folded(kind)
    if name != HUMAN:
        try:
            bot(kind)
        except BadOption as error:
            raise BadOption(f"{error}; a person is {HUMAN}") from None
    return name
