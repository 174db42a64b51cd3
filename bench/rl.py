"""The learning environments beside PettingZoo's tic-tac-toe and Pgx's backgammon.

The peers need `pip install pygame-ce pgx`; one that is missing is left out. Every side chooses random
legal actions from its masks, inside the timing, and reads its observations.
"""

import random
import time
from collections.abc import Callable
from importlib.util import find_spec

import gymnasium
import numpy as np

import rumpus
from bench.figures import Figure, table
from bench.settings import BOXED, Setting, settings
from rumpus.core.chance import fresh_seed
from rumpus.rl import gymnasium_id, pettingzoo_env

SIZES = (256, 1024)


def rate(work: Callable[[], int]) -> float:
    """Steps a second: the median of five rounds, after one to warm up. Pgx may use every core."""
    rates = []
    for _ in range(6):
        began, steps = time.perf_counter(), 0
        while (spent := time.perf_counter() - began) < 0.3:
            steps += work()
        rates.append(steps / spent)
    return sorted(rates[1:])[2]


def aec_steps(env) -> Callable[[], int]:
    env.reset(seed=fresh_seed())

    def work() -> int:
        steps = 0
        for _ in env.agent_iter(1000):
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset()
            else:
                env.step(random.choice(seen["action_mask"].nonzero()[0]))
                steps += 1
        return steps

    return work


def vector_steps(setting: Setting, size: int) -> Callable[[], int]:
    """Only the learner's steps are counted: the `normal` bots' replies and the resets come on top."""
    env = gymnasium.make_vec(gymnasium_id(setting.name), size, **setting.options)
    rng = np.random.default_rng()
    masks = env.reset(seed=fresh_seed())[1]["action_mask"]
    starts = np.arange(size + 1) * masks.shape[1]

    def work() -> int:
        nonlocal masks
        legal = np.flatnonzero(masks.view(bool))
        bounds = np.searchsorted(legal, starts)
        counts = np.diff(bounds)
        chosen = legal.take(bounds[:-1] + (rng.random(size) * counts).astype(int), mode="clip")
        masks = env.step(chosen - starts[:-1])[4]["action_mask"]
        return np.count_nonzero(counts)

    return work


def backgammon_steps(size: int) -> Callable[[], int]:
    """Without Pgx's `auto_reset`, which slows it badly; its games start again before many are over."""
    import jax
    import pgx
    from pgx.experimental import act_randomly

    env = pgx.make("backgammon")
    step, start = jax.vmap(env.step), jax.jit(jax.vmap(env.init))

    @jax.jit
    def advance(state, key):
        key, choice, dice = jax.random.split(key, 3)
        return step(state, act_randomly(choice, state.legal_action_mask), jax.random.split(dice, size)), key

    key = jax.random.PRNGKey(fresh_seed() % 2**31)
    state, steps = start(jax.random.split(key, size)), 0

    def work() -> int:
        nonlocal state, key, steps
        if (steps := steps + 1) % 200 == 0:
            state = start(jax.random.split(key, size))
        state, key = advance(state, key)
        state.observation.block_until_ready()
        return size

    return work


def measure() -> list[Figure]:
    tic_tac_toe: tuple[str, float] = "", 0
    backgammon = dict.fromkeys(SIZES, tic_tac_toe)
    if find_spec("pygame"):
        from pettingzoo.classic import tictactoe_v3

        tic_tac_toe = "tictactoe_v3", rate(aec_steps(tictactoe_v3.env()))
    if find_spec("pgx"):
        backgammon = {size: ("Pgx backgammon", rate(backgammon_steps(size))) for size in SIZES}
    figures = []
    for setting in settings():
        steps = rate(aec_steps(pettingzoo_env(setting.name, **setting.options)))
        figures.append(Figure(f"AEC environment: {setting}", steps, "steps/s", *tic_tac_toe, "2x"))
    usual = [Setting(name, {"players": rumpus.load(name).players}) for name in BOXED]
    for size, chosen in zip(SIZES, [settings(), usual], strict=True):
        for setting in chosen:
            steps = rate(vector_steps(setting, size))
            figures.append(Figure(f"Vector of {size}: {setting}", steps, "steps/s", *backgammon[size], "10x"))
    return figures


if __name__ == "__main__":
    print(table(measure()))
