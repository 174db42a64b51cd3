"""One learner among bots, in one game after another: the engine of the Gymnasium environments."""

from mypy_extensions import i64

from rumpus.bots.arena import dice_of, whims_of
from rumpus.bots.players import Bot
from rumpus.core.errors import BadOption
from rumpus.core.game import Game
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
        return self.state.is_over or self.left <= 0

    def step(self, action: int) -> bool:
        """Take an action if it is legal, and let the bots reply. An illegal one only uses up the cap."""
        if self.is_done():
            return False
        self.left -= 1
        for offered in self.state.offer():
            if offered == action:
                self.state.act(offered)
                self._wait()
                return True
        return False

    def _wait(self) -> None:
        state = self.state
        while not self.is_done():
            later = state.seat - self.seat
            if later != 0:
                bot = self.bots[later - 1 if later > 0 else later + self.game.players - 1]
                state.act(bot.choose(state, self.rng))
            elif self.skip_forced and len(state.offer()) == 1:
                state.act(state.offer()[0])
            else:
                return
            self.left -= 1

    def legal_actions(self) -> list[int]:
        return [] if self.is_done() else self.state.offer()


def step_all(tables: list[Sparring], actions: list[int]) -> tuple[list[int], list[int]]:
    """Step each table, or reset it if it was done. Returns which are done now, and which refused."""
    done: list[int] = []
    refused: list[int] = []
    for at in range(len(tables)):
        table = tables[at]
        if table.is_done():
            table.reset()
        elif not table.step(actions[at]):
            refused.append(at)
        if table.is_done():
            done.append(at)
    return done, refused


def observe_all(tables: list[Sparring]) -> tuple[bytearray, bytearray]:
    """The learners' observations and their masks of legal actions, row after row."""
    width = len(tables[0].game.actions)
    masks = bytearray(width * len(tables))
    rows: list[bytearray] = []
    start = 0
    for table in tables:
        rows.append(bytearray(table.state.observe(table.seat)))
        for action in table.legal_actions():
            masks[start + action] = 1
        start += width
    return bytearray().join(rows), masks
