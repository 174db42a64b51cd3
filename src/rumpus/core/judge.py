"""How a game describes a state to the search and the coach. A game names its own `JUDGE` in `value.py`."""

from typing import Final

from mypy_extensions import i64

from rumpus.core.game import Game
from rumpus.core.state import State

UNKNOWN: Final = -1.0


class Judge:
    """This one never finds a state settled, so that a game without a judge is played out to its end."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.model = ""  # the network in the game's value.json that gives the chance to win
        self.goal = ""  # without rivals, search climbs this one, and `model` tells how `normal` would fare
        self.margin = 0.0002  # a smaller lead over the rule of thumb is put down to the network's own error

    def settled(self, state: State) -> bool:
        """Whether `features` can describe this moment: between turns, as a rule."""
        return False

    def features(self, state: State, seat: i64) -> list[int]:
        """How a seat stands, in small whole numbers that mean the same on any board."""
        raise NotImplementedError

    def worked_out(self, state: State) -> float:
        """Where all win or lose together and it is cheap to calculate: the chance to win."""
        return UNKNOWN

    def candidates(self, state: State) -> list[int]:
        """The offered actions worth weighing against the rule of thumb's."""
        return state.legal_actions()

    def urge(self, state: State, seat: i64) -> float:
        """A little worth for getting on, as a network rates waiting about as well as moving."""
        return 0.0

    def prize(self, state: State) -> float:
        """What this win is worth, from 0 to 1."""
        return 1.0
