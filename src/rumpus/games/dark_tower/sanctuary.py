"""Sanctuary and citadel: help for those in need."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import even
from rumpus.games.dark_tower import events

if TYPE_CHECKING:
    from rumpus.games.dark_tower.tower import Tower

FEW_WARRIORS: Final = 4
LITTLE_GOLD: Final = 7
LITTLE_FOOD: Final = 5
MOST_DOUBLED: Final = 24
GIFT_OF_WARRIORS: Final = even("gift of warriors", range(5, 9))
GIFT_OF_GOLD: Final = even("gift of gold", range(9, 17))
GIFT_OF_FOOD: Final = even("gift of food", range(9, 17))


def visit(tower: Tower) -> None:
    player = tower.player
    warriors = recruits(tower)
    player.gain_warriors(warriors)
    player.rested = player.may_besiege()
    gold: i64 = tower.chance.draw(GIFT_OF_GOLD) if player.gold <= LITTLE_GOLD else 0
    player.gain_gold(gold)
    food: i64 = tower.chance.draw(GIFT_OF_FOOD) if player.food <= LITTLE_FOOD else 0
    player.gain_food(food)
    events.sanctuary(tower, warriors, gold, food)
    tower.end_turn()


def recruits(tower: Tower) -> i64:
    player = tower.player
    if player.rested:
        return 0
    if player.warriors <= FEW_WARRIORS:
        return tower.chance.draw(GIFT_OF_WARRIORS)
    if player.may_besiege() and player.warriors <= MOST_DOUBLED and tower.at_citadel():
        return player.warriors
    return 0
