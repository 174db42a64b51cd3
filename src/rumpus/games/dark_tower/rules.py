"""What is chosen before play: the rule set, the level and the odds of the tower's events."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from mypy_extensions import i64

from rumpus.core.chance import Odds, even, weighted


def quarter(number: int) -> int:
    return number // 4


def quarter_by_digits(number: int) -> int:
    """The 1981 tower quarters the tens and the ones apart, so 12 gives 2."""
    ones = number % 10
    return (number - ones) // 4 + ones // 4


class RuleSet(NamedTuple):
    quarter: Callable[[int], int]  # what the dragon and a curse take
    first_haggle: int  # sixteenths
    one_key_order: bool
    beaten_at: int  # with rivals, an army this small loses without a round
    fresh_hoard: tuple[int, int]  # warriors and gold
    dragon_in_buildings: bool


RULE_SETS: Final = {
    "book": RuleSet(
        quarter=quarter,
        first_haggle=8,
        one_key_order=False,
        beaten_at=0,
        fresh_hoard=(0, 0),
        dragon_in_buildings=True,
    ),
    "1981": RuleSet(
        quarter=quarter_by_digits,
        first_haggle=12,
        one_key_order=True,
        beaten_at=2,
        fresh_hoard=(2, 6),
        dragon_in_buildings=False,
    ),
}

# In sixteenths. A board file may give house rules in their place.
EVENTS: Final = {
    "move": {"safe": 5, "battle": 3, "lost": 3, "plague": 3, "dragon": 2},
    "tomb": {"empty": 2, "battle": 10, "treasure": 4},
    "treasure": {"key": 10, "pegasus": 2, "sword": 2, "wizard": 2},
}

LESSON: Final = 4  # the teaching level
GARRISONS: Final = {
    1: even("garrison", range(17, 33)),
    2: even("garrison", range(33, 65)),
    3: weighted("garrison", {count: 2 if count < 33 else 1 for count in range(17, 65)}),
    LESSON: even("garrison", [16]),
}

# Brass weighs 6 and the other keys 5, for the first place and then again for the second.
KEY_ORDERS: Final = weighted(
    "key order",
    {
        "brass-silver-gold": 33,
        "brass-gold-silver": 33,
        "silver-brass-gold": 30,
        "silver-gold-brass": 25,
        "gold-brass-silver": 30,
        "gold-silver-brass": 25,
    },
)
LESSON_KEY_ORDER: Final = even("key order", ["gold-silver-brass"])


def haggling(sixteenths: int) -> Odds[str]:
    return weighted("haggle", {"lower": sixteenths, "closed": 16 - sixteenths})


class Rules:
    """One game's choices, in the form that play reads fastest."""

    def __init__(self, name: str, level: int, players: int, events: dict[str, dict[str, int]]) -> None:
        chosen = RULE_SETS[name]
        self.level: i64 = level
        self.solo = players == 1
        self.quarters: list[i64] = [chosen.quarter(number) for number in range(100)]
        self.first_haggle = haggling(chosen.first_haggle)
        self.one_key_order = chosen.one_key_order
        self.beaten_at: i64 = 0 if self.solo else chosen.beaten_at
        self.hoard_warriors: i64 = chosen.fresh_hoard[0]
        self.hoard_gold: i64 = chosen.fresh_hoard[1]
        self.dragon_in_buildings = chosen.dragon_in_buildings
        self.garrison = GARRISONS[level]
        self.key_order = LESSON_KEY_ORDER if level == LESSON else KEY_ORDERS
        self.move = weighted("move", events["move"])
        self.tomb = weighted("tomb", events["tomb"])
        self.treasure = weighted("treasure", events["treasure"])
