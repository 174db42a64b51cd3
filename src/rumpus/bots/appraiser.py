"""Each seat's chance to win, from a game's judge and its fitted network."""

import json
import math
from functools import lru_cache
from importlib import import_module
from typing import Final

from mypy_extensions import i64

from rumpus.bots.network import Network
from rumpus.core.chance import Seeded
from rumpus.core.game import Game
from rumpus.core.judge import UNKNOWN, Judge
from rumpus.core.state import State

MOST_REMEMBERED: Final = 2_000


class Appraiser:
    def __init__(self, judge: Judge, network: Network | None, prizes: bool) -> None:
        self.judge = judge
        self.network = network
        self.prizes = prizes  # whether a win counts for the judge's prize, or for 1
        self.together = judge.game.has_one_side()
        # Simulations of one decision keep reaching the same few standings.
        self.remembered: dict[tuple[int, ...], float] = {}

    def settle(self, state: State, rng: Seeded) -> None:
        """Play on by rules of thumb until the state can be judged."""
        left = state.game.cap
        while left > 0 and not state.is_over and not self.judge.settled(state):
            state.act(state.suggest(rng))
            left -= 1

    def values(self, state: State) -> list[float]:
        """What a settled state is worth to each seat, from 0 to 1."""
        players = state.game.players
        network = self.network
        if state.is_over or network is None:
            prize = self.judge.prize(state) if self.prizes and state.won else 1.0
            return [prize if seat in state.won else 0.0 for seat in range(players)]
        if self.together:
            chance = self.judge.worked_out(state)
            if chance == UNKNOWN:
                odds = self._odds(network, state, state.seat)
                chance = odds / (1.0 + odds)
            return [chance] * players
        shares = [self._odds(network, state, seat) for seat in range(players)]
        total = 0.0
        for share in shares:
            total += share
        return [share / total for share in shares]

    def _odds(self, network: Network, state: State, seat: i64) -> float:
        features = self.judge.features(state, seat)
        key = tuple(features)
        odds = self.remembered.get(key)
        if odds is None:
            if len(self.remembered) >= MOST_REMEMBERED:
                self.remembered.clear()
            odds = self.remembered[key] = math.exp(max(-30.0, min(30.0, network.strength(features))))
        return odds


def judge_of(game: Game) -> Judge:
    folder = game.box.board_file.parent
    if not (folder / "value.py").exists():
        return Judge(game)
    judge: Judge = import_module(f"rumpus.games.{folder.name}.value").JUDGE(game)
    return judge


@lru_cache(maxsize=16)
def appraiser(game: Game, for_search: bool) -> Appraiser:
    """Search plays for the judge's prize; the coach tells the plain chance to win."""
    judge = judge_of(game)
    if not judge.model:
        return Appraiser(judge, None, False)
    prizes = for_search and bool(judge.goal)
    networks = json.loads(game.box.board_file.with_name("value.json").read_bytes())
    return Appraiser(judge, Network(networks[judge.goal if prizes else judge.model]), prizes)
