"""A player's score card, with its limits, and what the player has learnt of the riddle."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rumpus.games.dark_tower.names import BEAST, ITEMS, MOST

HOME_AGAIN: Final = 4  # frontiers


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self) -> None:
        self.warriors: i64 = 10
        self.gold: i64 = 30
        self.food: i64 = 25
        self.items: i64 = 0  # a bit for each
        self.keys: i64 = 0
        self.frontiers: i64 = 0
        self.cursed = False  # the next turn is lost
        self.rested = False  # sanctuary and citadel give no warriors for now
        self.tried: i64 = 0  # in the lesson, a bit for each of the tower's keys pressed so far
        # The riddle. Only `solved` is public.
        self.first_key: i64 = 0
        self.second_key: i64 = 1
        self.solved: i64 = 0  # the most keys ever got right
        self.wrong_first: i64 = 0  # a bit for each key tried in vain
        self.wrong_second: i64 = 0

    def copy_card(self, other: Player) -> None:
        self.warriors = other.warriors
        self.gold = other.gold
        self.food = other.food
        self.items = other.items
        self.keys = other.keys
        self.frontiers = other.frontiers
        self.cursed = other.cursed
        self.rested = other.rested

    def copy(self) -> Player:
        twin = Player()
        twin.copy_card(self)
        twin.tried = self.tried
        twin.first_key = self.first_key
        twin.second_key = self.second_key
        twin.solved = self.solved
        twin.wrong_first = self.wrong_first
        twin.wrong_second = self.wrong_second
        return twin

    def has(self, item: i64) -> bool:
        return (self.items >> item) & 1 == 1

    def take(self, item: i64) -> None:
        self.items |= 1 << item

    def spend(self, item: i64) -> None:
        self.items &= ~(1 << item)

    def item_names(self) -> list[str]:
        return [name for name, item in ITEMS.items() if self.has(item)]

    def meal(self) -> i64:
        return (self.warriors + 14) // 15

    def carry(self) -> i64:
        """The most gold that the army can hold."""
        return min(MOST, 6 * self.warriors + (50 if self.has(BEAST) else 0))

    def has_full_load(self) -> bool:
        return self.gold == self.carry()

    def gain_gold(self, bags: i64) -> None:
        self.gold = min(self.gold + bags, self.carry())

    def gain_food(self, rations: i64) -> None:
        self.food = min(self.food + rations, MOST)

    def gain_warriors(self, count: i64) -> None:
        self.warriors = min(self.warriors + count, MOST)

    def lose_warriors(self, count: i64, solo: bool) -> None:
        """Only a player without rivals can lose the last one. Gold that nobody carries is left behind."""
        self.warriors = max(self.warriors - count, 0 if solo else 1)
        self.gold = min(self.gold, self.carry())

    def seeks_key(self) -> bool:
        """Whether this kingdom's key is still to be found."""
        return self.keys < self.frontiers < HOME_AGAIN

    def may_cross(self) -> bool:
        return self.keys == self.frontiers

    def may_besiege(self) -> bool:
        return self.frontiers == HOME_AGAIN
