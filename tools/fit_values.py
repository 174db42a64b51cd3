"""Fits a game's value.json by self-play: `.venv/bin/python tools/fit_values.py GAME [--model NAME]`.

Each generation plays games with the search on the latest network, then moves the network towards the
TD(lambda) return of every settled state. Generation 0 learns from `normal`, which is quicker.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

import rumpus
from rumpus.bots.appraiser import Appraiser, judge_of
from rumpus.bots.network import Network
from rumpus.bots.search import Search
from rumpus.core.chance import seeded
from rumpus.core.judge import UNKNOWN

HIDDEN = 32
LAMBDA = 0.8
BATCH = 512
LONGEST = 3000  # actions; a longer game is cut off and its last appraisal stands
# The options that each network learns from, in the proportions listed.
VARIANTS = {
    "dragon-strike": [{"players": players} for players in (2, 2, 2, 3, 4)],
    "dog-man": [
        {"players": players, "secret": secret, "run_home": run_home}
        for players in (1, 2, 3, 3, 3, 4, 5, 6)
        for secret, run_home in ((False, True), (False, True), (True, True), (False, False))
    ],
    "dark-tower": [
        {"players": players, "level": level, "rules": rules, "board": board}
        for players in (1, 2, 2, 2, 3, 4)
        for level, rules, board in (
            *[(1, "book", "standard")] * 5,
            (2, "book", "standard"),
            (3, "1981", "standard"),
            (4, "book", "standard"),
            (1, "1981", "none"),
        )
    ],
}


class Games(NamedTuple):
    """The settled states of many games with one number of seats, end to end."""

    features: np.ndarray  # by state, seat and feature
    results: np.ndarray  # by state and seat: the result, at a game's last state
    to_go: np.ndarray  # states left in the game
    slipped: np.ndarray  # whether a random move followed


class Learner:
    """The network in NumPy, trained with Adam on standardised features."""

    def __init__(self, features, rng):
        self.rng = rng
        features = features.astype(np.float32)
        self.mean = features.mean(0)
        # Scaled by the typical size when present, so that a rare feature does not get a huge weight.
        self.scale = np.sqrt((features**2).sum(0) / (features != 0).sum(0, np.float32).clip(1)).clip(1) / 2
        count = features.shape[1]
        shapes = [
            rng.normal(0, count**-0.5, (count, HIDDEN)),
            np.zeros(HIDDEN),
            rng.normal(0, 0.1, HIDDEN),
            [0],
        ]
        self.weights = [np.array(weights, np.float32) for weights in shapes]
        self.moments = [[np.zeros_like(weights), np.full_like(weights, 1e-4)] for weights in self.weights]

    def forward(self, features):
        """A lone seat plays against a strength of 0."""
        hidden, biases, outputs, offset = self.weights
        inputs = ((features - self.mean) / self.scale).reshape(-1, len(hidden))
        levels = np.maximum(inputs @ hidden + biases, 0)
        odds = np.exp((levels @ outputs + offset).clip(-30, 30)).reshape(features.shape[:2])
        return inputs, levels, odds / (odds.sum(1, keepdims=True) + (odds.shape[1] == 1))

    def step(self, features, targets, rate):
        inputs, levels, chances = self.forward(features)
        error = (chances - targets).ravel() / len(targets)
        back = np.outer(error, self.weights[2]) * (levels > 0)
        slopes = [inputs.T @ back, back.sum(0), levels.T @ error, error.sum(keepdims=True)]
        for weights, slope, (first, second) in zip(self.weights, slopes, self.moments, strict=True):
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            weights -= rate * (first / (np.sqrt(second) + 1e-7) + 0.01 * weights)

    def returns(self, games, fade):
        pieces = np.array_split(games.features, 1 + len(games.features) // 4096)
        values = np.concatenate([self.forward(piece)[2] for piece in pieces])
        returns = games.results.copy()
        order = np.argsort(games.to_go, kind="stable")
        for rows in np.split(order, np.flatnonzero(np.diff(games.to_go[order])) + 1)[1:]:
            returns[rows] = fade * returns[rows + 1] + (1 - fade) * values[rows + 1]
            if fade < 1:  # a random move says nothing of the state before it
                slips = rows[games.slipped[rows]]
                returns[slips] = values[slips]
        return returns

    def epoch(self, groups, fade, first_rate, last_rate):
        batches = [
            (games.features, targets, rows)
            for games in groups
            for targets in [self.returns(games, fade)]
            for rows in np.array_split(self.rng.permutation(len(targets)), 1 + len(targets) // BATCH)
        ]
        rates = np.linspace(first_rate, last_rate, len(batches)).tolist()
        for at, rate in zip(self.rng.permutation(len(batches)), rates, strict=True):
            features, targets, rows = batches[at]
            self.step(features[rows], targets[rows], rate)

    def export(self):
        hidden, biases, outputs, offset = self.weights
        hidden = hidden / self.scale[:, None]
        short = np.vectorize(lambda weight: round(float(weight), 5))
        parts = {
            "hidden": hidden,
            "biases": biases - self.mean @ hidden,
            "outputs": outputs,
            "offset": offset[0],
        }
        return {name: short(weights).tolist() for name, weights in parts.items()}


def play(appraiser, rng, simulations):
    """One game: the features of each settled state, those that a random move followed, and the result."""
    judge = appraiser.judge
    state = judge.game.set_up(seeded(rng.below(2**30)))
    wander = (12, 40, 100, 1000)[rng.below(4)]  # so that the states after a poor move are seen too
    seats = 1 if appraiser.together else state.game.players
    rows, slips = [], []
    for _ in range(LONGEST):
        if state.is_over:
            break
        if judge.settled(state) and judge.worked_out(state) == UNKNOWN:
            whose = [state.seat] if appraiser.together else range(seats)
            rows.append([judge.features(state, seat) for seat in whose])
        action, offered = state.suggest(rng), state.offer()
        if len(offered) > 1 and rng.below(wander) == 0:
            action = offered[rng.below(len(offered))]
            slips.append(len(rows) - 1)
        elif len(offered) > 1 and simulations:
            action = Search(appraiser, state, rng, np.inf).best(action, simulations + len(offered))
        state.act(action)
    appraiser.settle(state, rng)
    results = np.zeros((len(rows), seats), np.float32)
    results[-1] = appraiser.values(state)[:seats]
    to_go = np.arange(len(rows))
    return Games(np.array(rows).clip(0, 255).astype(np.uint8), results, to_go[::-1], np.isin(to_go, slips))


def gather(appraisers, rng, simulations, states):
    by_seats = defaultdict(list)
    while states > 0:
        game = play(appraisers[rng.below(len(appraisers))], rng, simulations)
        by_seats[game.results.shape[1]].append(game)
        states -= len(game.results)
    return [Games(*map(np.concatenate, zip(*games, strict=True))) for games in by_seats.values()]


def fit(name, judges, arguments):
    rng = seeded(arguments.seed)
    learner, network, recent = None, None, []
    for generation in range(arguments.generations + 1):
        appraisers = [Appraiser(judge, network, name == judge.goal) for judge in judges]
        if generation == 0:
            groups = gather(appraisers, rng, 0, 5 * arguments.states)
            everyone = np.concatenate([games.features[:, 0] for games in groups])
            learner = Learner(everyone, np.random.default_rng(arguments.seed))
            fades, rate = [1, 0.95, *[LAMBDA] * 6], 0.005
        else:
            groups = gather(appraisers, rng, arguments.simulations, arguments.states)
            fades, rate = [LAMBDA] * 3, 0.002
        recent = [*recent[-3:], groups]
        rates = np.linspace(rate, 0, len(fades) + 1)
        for epoch, fade in enumerate(fades):
            learner.epoch([games for groups in recent for games in groups], fade, *rates[epoch : epoch + 2])
        network = Network(learner.export())
        results = np.concatenate([games.results[games.to_go == 0, 0] for games in groups])
        print(f"{name} {generation}: {len(results)} games, seat 0 got {results.mean():.3f}", flush=True)
    return learner.export()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--model", help="only this network")
    parser.add_argument("--states", type=int, default=150_000, help="for each generation")
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--simulations", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    out = Path(__file__).parents[1] / "src/rumpus/games" / arguments.game.replace("-", "_") / "value.json"
    judges = [judge_of(rumpus.load(arguments.game, **options)) for options in VARIANTS[arguments.game]]
    names = sorted({name for judge in judges for name in (judge.model, judge.goal) if name})
    for name in [arguments.model] if arguments.model else names:
        weights = fit(name, [judge for judge in judges if name in (judge.model, judge.goal)], arguments)
        networks = json.loads(out.read_text()) if out.exists() else {}
        out.write_text(json.dumps(networks | {name: weights}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
