"""What the tower and the journey tell. `warriors`, `gold` and `food` are always the new totals."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.events import Event
from rumpus.games.dark_tower.names import HEALER, KEYS, SCOUT, SIEGE, WARES

if TYPE_CHECKING:
    from rumpus.games.dark_tower.board import Space
    from rumpus.games.dark_tower.tower import Tower

MEALS_IN_HAND: Final = 4  # with fewer, the tower warns


def _plain(tower: Tower, kind: str) -> None:
    if tower.telling:
        tower.tell({"type": kind, "seat": tower.seat})


def _army(tower: Tower, kind: str) -> Event:
    player = tower.player
    full = player.has_full_load()
    return {"type": kind, "seat": tower.seat, "warriors": player.warriors, "gold": player.gold, "full": full}


def ate(tower: Tower, meal: i64) -> None:
    if tower.telling:
        food = tower.player.food
        low = food < MEALS_IN_HAND * meal
        tower.tell({"type": "ate", "seat": tower.seat, "meal": meal, "food": food, "low": low})


def starved(tower: Tower, died: bool) -> None:
    if tower.telling:
        event = _army(tower, "starved")
        event["died"] = died
        tower.tell(event)


def cursed(tower: Tower) -> None:
    if tower.telling:
        tower.tell(_army(tower, "cursed"))


def moved(tower: Tower, start: Space, end: Space, how: str) -> None:
    if tower.telling:
        tower.tell({"type": "moved", "seat": tower.seat, "from": start.id, "to": end.id, "how": how})


def safe(tower: Tower) -> None:
    _plain(tower, "safe")


def lost(tower: Tower) -> None:
    if tower.telling:
        tower.tell({"type": "lost", "seat": tower.seat, "scout": tower.player.has(SCOUT)})


def plague(tower: Tower, change: i64) -> None:
    if tower.telling:
        event = _army(tower, "plague")
        event["healer"] = tower.player.has(HEALER)
        event["change"] = change
        tower.tell(event)


def _theft(tower: Tower, kind: str, warriors: i64, gold: i64) -> Event:
    event = _army(tower, kind)
    event["took_warriors"] = warriors
    event["took_gold"] = gold
    return event


def dragon(tower: Tower, kind: str, warriors: i64, gold: i64) -> None:
    if tower.telling:
        tower.tell(_theft(tower, kind, warriors, gold))


def dragon_placed(tower: Tower, start: Space | None, end: Space) -> None:
    if tower.telling:
        before = None if start is None else start.id
        tower.tell({"type": "dragon-placed", "seat": tower.seat, "from": before, "to": end.id})


def tomb(tower: Tower, empty: bool) -> None:
    if tower.telling:
        tower.tell({"type": "tomb", "seat": tower.seat, "empty": empty})


def battle(tower: Tower) -> None:
    if tower.telling:
        tower.tell(
            {
                "type": "battle",
                "seat": tower.seat,
                "warriors": tower.player.warriors,
                "brigands": tower.brigands,
                "siege": tower.phase == SIEGE,
            }
        )


def round_fought(tower: Tower, roll: i64, their_roll: i64, strength: i64, theirs: i64, won: bool) -> None:
    if tower.telling:
        event = _army(tower, "round")
        event["brigands"] = tower.brigands
        event["won"] = won
        event["rolls"] = [roll, their_roll]
        event["strengths"] = [strength, theirs]
        tower.tell(event)


def battle_over(tower: Tower, kind: str) -> None:
    if tower.telling:
        tower.tell(_army(tower, kind))


def treasure(tower: Tower, amount: i64) -> None:
    if tower.telling:
        gold, full = tower.player.gold, tower.player.has_full_load()
        tower.tell({"type": "treasure", "seat": tower.seat, "amount": amount, "gold": gold, "full": full})


def found(tower: Tower, item: str) -> None:
    if tower.telling:
        tower.tell({"type": "found", "seat": tower.seat, "item": item})


def curse(tower: Tower, victim: i64, warriors: i64, gold: i64) -> None:
    if tower.telling:
        event = _theft(tower, "curse", warriors, gold)
        event["victim"] = victim
        event["victim_warriors"] = tower.players[victim].warriors
        event["victim_gold"] = tower.players[victim].gold
        tower.tell(event)


def sanctuary(tower: Tower, warriors: i64, gold: i64, food: i64) -> None:
    if tower.telling:
        event = _army(tower, "sanctuary")
        event["food"] = tower.player.food
        event["citadel"] = tower.at_citadel()
        event["gifts"] = {"warriors": warriors, "gold": gold, "food": food}
        tower.tell(event)


def bazaar(tower: Tower) -> None:
    if tower.telling:
        prices = {WARES[ware]: price for ware, price in enumerate(tower.prices) if price > 0}
        tower.tell({"type": "bazaar", "seat": tower.seat, "prices": prices})


def haggled(tower: Tower, price: i64) -> None:
    if tower.telling:
        tower.tell({"type": "haggled", "seat": tower.seat, "ware": WARES[tower.ware], "price": price})


def bought(tower: Tower, count: i64, cost: i64) -> None:
    if tower.telling:
        event = _army(tower, "bought")
        event["food"] = tower.player.food
        event["ware"] = WARES[tower.ware]
        event["count"] = count
        event["cost"] = cost
        tower.tell(event)


def closed(tower: Tower, why: str) -> None:
    if tower.telling:
        tower.tell({"type": "closed", "seat": tower.seat, "why": why})


def left(tower: Tower, broke: bool) -> None:
    if tower.telling:
        tower.tell({"type": "left", "seat": tower.seat, "broke": broke})


def frontier(tower: Tower) -> None:
    if tower.telling:
        crossed = tower.player.frontiers
        kingdom = tower.realm(tower.seat)
        tower.tell({"type": "frontier", "seat": tower.seat, "frontiers": crossed, "kingdom": kingdom})


def key_missing(tower: Tower) -> None:
    _plain(tower, "key-missing")


def riddle(tower: Tower) -> None:
    _plain(tower, "riddle")


def key_tried(tower: Tower, place: i64, key: i64, right: bool) -> None:
    if tower.telling:
        tower.tell(
            {
                "type": "key",
                "seat": tower.seat,
                "place": place,
                "right": right,
                "secret": {"key": KEYS[key]},
                "reveals": True,
            }
        )


def inventory(tower: Tower) -> None:
    if tower.telling:
        event = _army(tower, "inventory")
        event["food"] = tower.player.food
        event["items"] = tower.player.item_names()
        event["keys"] = tower.player.keys
        tower.tell(event)


def victory(tower: Tower) -> None:
    if tower.telling:
        tower.tell({"type": "victory", "seat": tower.seat, "score": tower.score})


def perished(tower: Tower) -> None:
    _plain(tower, "perished")


def closed_turn(tower: Tower, seat: i64, cleared: bool) -> None:
    if tower.telling:
        tower.tell({"type": "cleared" if cleared else "passed", "seat": seat, "next": tower.seat})
