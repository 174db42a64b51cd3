"""Treasure, and the wizard's curse."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import even
from rumpus.games.dark_tower import events
from rumpus.games.dark_tower.names import CURSE, CURSING, SWORD

if TYPE_CHECKING:
    from rumpus.games.dark_tower.tower import Tower

BAGS: Final = even("gold", range(13, 21))
KEY_FINDS: Final = ["brass-key", "silver-key", "gold-key"]


def find(tower: Tower) -> None:
    """Gold, and one draw for something more. A find that is of no use is not drawn again."""
    player = tower.player
    bags: i64 = tower.chance.draw(BAGS)
    player.gain_gold(bags)
    events.treasure(tower, bags)
    prize = tower.chance.draw(tower.rules.treasure)
    if prize == "key":
        if player.seeks_key():
            events.found(tower, KEY_FINDS[player.keys])
            player.keys += 1
    elif prize == "pegasus":
        if tower.take_pegasus():
            events.found(tower, prize)
    elif prize == "sword":
        if not player.has(SWORD):
            player.take(SWORD)
            events.found(tower, prize)
    elif not tower.rules.solo:
        events.found(tower, prize)
        meet_wizard(tower)
        return
    tower.end_turn()


def meet_wizard(tower: Tower) -> None:
    if tower.game.players == 2 and not tower.asks_whom:
        curse(tower, 1 - tower.seat)
    else:
        tower.phase = CURSING


def rivals(tower: Tower) -> list[int]:
    return [CURSE + seat for seat in range(len(tower.players)) if seat != tower.seat]


def curse(tower: Tower, seat: i64) -> None:
    victim = tower.players[seat]
    gold: i64 = tower.rules.quarters[victim.gold]
    warriors: i64 = tower.rules.quarters[victim.warriors]
    victim.gold -= gold
    victim.lose_warriors(warriors, solo=False)
    victim.cursed = True
    tower.player.gain_warriors(warriors)
    tower.player.gain_gold(gold)
    events.curse(tower, seat, warriors, gold)
    tower.end_turn()
