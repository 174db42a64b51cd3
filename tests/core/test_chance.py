from collections import Counter

import pytest
from scipy.stats import chisquare

from rumpus.core.chance import MULTIPLIER, Recorder, Scripted, Undecided, Unseeded, even, seeded, weighted
from rumpus.core.errors import BadOutcome

DIE = even("die", range(1, 7))


def test_the_generator_is_multiply_with_carry():
    rng = seeded(7)
    state, modulus = rng.state, MULTIPLIER * 2**32 - 1
    for _ in range(1000):
        rng.below(6)
    assert rng.state == state * pow(MULTIPLIER, 1000, modulus) % modulus


def test_every_seed_and_stream_starts_somewhere_else():
    seeds = [*range(-300, 300), 2**32, 2**63, 2**64, 2**200, -(2**200)]
    assert len({seeded(seed, stream).state for seed in seeds for stream in range(-2, 50)}) == len(seeds) * 52


@pytest.mark.parametrize(
    "pair",
    [
        lambda n, rng: (rng.draw(DIE), rng.draw(DIE)),
        lambda n, rng: (seeded(2 * n).draw(DIE), seeded(2 * n + 1).draw(DIE)),
        lambda n, rng: (seeded(1, 2 * n).draw(DIE), seeded(1, 2 * n + 1).draw(DIE)),
    ],
    ids=["successive draws", "neighbouring seeds", "neighbouring streams"],
)
def test_dice_are_fair_and_unrelated(pair):
    rng = seeded(1)
    counts = Counter(pair(n, rng) for n in range(18_000))
    assert len(counts) == 36
    assert chisquare(list(counts.values())).pvalue > 0.001


def test_odds_list_their_outcomes():
    assert weighted("tomb", {"empty": 1, "battle": 3, "never": 0}).chances() == {
        "empty": 0.25,
        "battle": 0.75,
    }


def test_a_bag_gives_each_lot_once():
    bag = even("bag", "aabc")
    assert sorted(Unseeded().take(bag) for _ in range(4)) == list("aabc")


def test_a_script_is_followed_recorded_and_checked():
    recorder = Recorder(Scripted([3, 5, 7]))
    assert [recorder.draw(DIE), recorder.draw(DIE)] == recorder.drawn == [3, 5]
    with pytest.raises(BadOutcome, match="die cannot be 7: it is 1, 2, 3, 4, 5 or 6"):
        recorder.draw(DIE)
    with pytest.raises(Undecided) as asked:
        recorder.draw(DIE)
    assert asked.value.odds is DIE
