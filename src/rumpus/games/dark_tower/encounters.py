"""What befalls an army in open territory, in a tomb or ruin, and at a frontier."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.games.dark_tower import battle, events, treasure
from rumpus.games.dark_tower.names import HEALER, MOST, SCOUT, SWORD

if TYPE_CHECKING:
    from rumpus.games.dark_tower.tower import Tower

PLAGUE_TOLL: Final = 2


def move(tower: Tower) -> None:
    outcome = tower.chance.draw(tower.rules.move)
    if outcome == "safe":
        events.safe(tower)
        tower.end_turn()
    elif outcome == "battle":
        battle.ambush(tower)
    elif outcome == "lost":
        lost(tower)
    elif outcome == "plague":
        plague(tower)
    elif tower.player.has(SWORD):
        slay_dragon(tower)
    else:
        dragon(tower)


def lost(tower: Tower) -> None:
    events.lost(tower)
    if tower.player.has(SCOUT):
        tower.again = True
    else:
        tower.turn_back()
    tower.end_turn()


def plague(tower: Tower) -> None:
    player = tower.player
    before = player.warriors
    if player.has(HEALER):
        player.gain_warriors(PLAGUE_TOLL)
    else:
        player.lose_warriors(PLAGUE_TOLL, tower.rules.solo)
    events.plague(tower, player.warriors - before)
    if not tower.perishes():
        tower.end_turn()


def dragon(tower: Tower) -> None:
    player = tower.player
    gold: i64 = tower.rules.quarters[player.gold]
    warriors: i64 = tower.rules.quarters[player.warriors]
    player.gold -= gold
    player.lose_warriors(warriors, tower.rules.solo)
    tower.hoard_gold = min(tower.hoard_gold + gold, MOST)
    tower.hoard_warriors = min(tower.hoard_warriors + warriors, MOST)
    events.dragon(tower, "dragon", warriors, gold)
    tower.after_dragon(slain=False)


def slay_dragon(tower: Tower) -> None:
    player = tower.player
    player.spend(SWORD)
    player.gain_warriors(tower.hoard_warriors)
    player.gain_gold(tower.hoard_gold)
    events.dragon(tower, "slain", tower.hoard_warriors, tower.hoard_gold)
    tower.hoard_warriors = tower.rules.hoard_warriors
    tower.hoard_gold = tower.rules.hoard_gold
    tower.after_dragon(slain=True)


def tomb(tower: Tower) -> None:
    tower.player.rested = False
    outcome = tower.chance.draw(tower.rules.tomb)
    events.tomb(tower, outcome == "empty")
    if outcome == "battle":
        battle.ambush(tower)
    elif outcome == "treasure":
        treasure.find(tower)
    else:
        tower.end_turn()


def frontier(tower: Tower) -> None:
    if tower.player.may_cross():
        tower.player.frontiers += 1
        events.frontier(tower)
    else:
        events.key_missing(tower)
    tower.end_turn()
