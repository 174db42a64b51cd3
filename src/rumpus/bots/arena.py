"""Bots playing each other at full speed: no events, no record."""

from mypy_extensions import i64

from rumpus.bots.players import Bot
from rumpus.core.chance import Seeded, seeded
from rumpus.core.game import Game
from rumpus.core.state import State


def play_out(state: State, bots: list[Bot], rng: Seeded) -> i64:
    """Play to the end or the game's cap, with `bots[seat]` choosing, and count the decisions."""
    bare_roll = state.game.bare_roll
    left = state.game.cap
    decisions: i64 = 0
    while left > 0 and not state.is_over:
        action = bots[state.seat].choose(state, rng)
        state.act(action)
        if action != bare_roll:
            decisions += 1
        left -= 1
    return decisions


def play_many(game: Game, bots: list[Bot], seed: int, games: i64) -> i64:
    """Play a number of games and count the decisions."""
    decisions: i64 = 0
    for number in range(games):
        decisions += play_out(game.set_up(seeded(seed, 2 * number)), bots, seeded(seed, 2 * number + 1))
    return decisions
