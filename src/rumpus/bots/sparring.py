"""One learner among bots, in one game after another: the engine of the Gymnasium environments."""

from mypy_extensions import i64

from rumpus.bots.arena import dice_of, whims_of
from rumpus.bots.players import Bot
from rumpus.core.errors import BadOption
from rumpus.core.game import Game
from rumpus.core.numbers import Numbers
from rumpus.core.state import State


def one_side(game: Game) -> bool:
    """Whether all win or lose together."""
    return game.co_operative or game.players == 1


def reward(state: State, seat: i64) -> float:
    """Nothing until the end. Then rivals' winners share 1 and losers -1; a team gets 1 or -1 each."""
    if not state.is_over:
        return 0.0
    players, winners = int(state.game.players), len(state.won)
    if one_side(state.game):
        return 1.0 if winners else -1.0
    if winners == 0 or winners == players:
        return 0.0
    return 1.0 / winners if seat in state.won else -1.0 / (players - winners)


class Sparring:
    """`bots` take the seats after the learner's, in order. A `seat` of -1 is drawn for each game."""

    def __init__(self, game: Game, bots: list[Bot], seat: i64, cap: i64, skip_forced: bool) -> None:
        self.game = game
        self.bots = bots
        self.wanted_seat = seat
        self.cap = cap
        self.skip_forced = skip_forced
        self.seed = 0
        self.number: i64 = 0
        self.seat: i64 = 0
        self.left: i64 = 0
        self.rng = whims_of(0, 0)
        self.state = game.set_up(dice_of(0, 0))
        self.legal: list[int] = []  # the learner's; none once the game is over or cut short

    def reseed(self, seed: int) -> None:
        self.seed = seed
        self.number = 0

    def reset(self) -> None:
        """Start the next game in which the learner has something to do."""
        for _ in range(1000):
            self.state = self.game.set_up(dice_of(self.seed, self.number))
            self.rng = whims_of(self.seed, self.number)
            self.number += 1
            self.seat = self.wanted_seat if self.wanted_seat >= 0 else self.rng.below(self.game.players)
            self.left = self.cap
            self._wait()
            if not self.is_done():
                return
        raise BadOption(f"the learner never gets to act within {self.cap} actions: raise max_actions")

    def is_done(self) -> bool:
        return len(self.legal) == 0

    def step(self, action: int) -> bool:
        """Take an action if it is legal, and let the bots reply. An illegal one only uses up the cap."""
        self.left -= 1
        for offered in self.legal:
            if offered == action:
                self.state.act(offered)
                self._wait()
                return True
        if self.left <= 0:
            self.legal = []
        return False

    def _wait(self) -> None:
        state = self.state
        while self.left > 0 and not state.is_over:
            later = state.seat - self.seat
            if later != 0:
                bot = self.bots[later - 1 if later > 0 else later + self.game.players - 1]
                state.act(bot.choose(state, self.rng))
            else:
                self.legal = state.offer()
                if len(self.legal) > 1 or not self.skip_forced:
                    return
                state.act(self.legal[0])
            self.left -= 1
        self.legal = []


class Round:
    """What many tables' learners see, after a step at each if there are `actions`.

    A table that was done is reset instead. Each is observed at once, while it is in the processor's cache.
    """

    def __init__(self, tables: list[Sparring], actions: list[int] | None = None) -> None:
        width: i64 = len(tables[0].game.actions)
        self.masks = bytearray(width * len(tables))
        self.done: list[int] = []
        self.refused: list[int] = []
        numbers = Numbers(tables[0].game.observation_size() * len(tables))
        for at in range(i64(len(tables))):
            table = tables[at]
            if actions is not None:
                if table.is_done():
                    table.reset()
                elif not table.step(actions[at]):
                    self.refused.append(at)
            if table.is_done():
                self.done.append(at)
            table.state.measure(table.seat, numbers)
            for action in table.legal:
                self.masks[at * width + action] = 1
        self.observations = numbers.written
