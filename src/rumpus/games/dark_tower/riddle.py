"""The tower's two secrets: the riddle of the keys, and how many brigands wait behind it."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import Odds, even
from rumpus.games.dark_tower import battle, events
from rumpus.games.dark_tower.names import FIRST_KEY, KEY, KEYS, SECOND_KEY
from rumpus.games.dark_tower.player import Player
from rumpus.games.dark_tower.rules import KEY_ORDERS

if TYPE_CHECKING:
    from rumpus.games.dark_tower.tower import Tower

ORDERS: Final = {order: [KEYS.index(key) for key in order.split("-")] for order in KEY_ORDERS.lots}
ALL_KEYS: Final = [KEY, KEY + 1, KEY + 2]
OTHER_KEYS: Final = [[other for other in ALL_KEYS if other != key] for key in ALL_KEYS]


def set_order(player: Player, order: str) -> None:
    keys = ORDERS[order]
    player.first_key = keys[0]
    player.second_key = keys[1]


def last_key(player: Player) -> i64:
    return 3 - player.first_key - player.second_key


def order_of(player: Player) -> list[str]:
    return [KEYS[player.first_key], KEYS[player.second_key], KEYS[last_key(player)]]


def draw_secrets(tower: Tower) -> None:
    tower.garrison = tower.chance.draw(tower.rules.garrison)
    order = ""
    for player in tower.players:
        if not (order and tower.rules.one_key_order):
            order = tower.chance.draw(tower.rules.key_order)
        set_order(player, order)


def begin(tower: Tower) -> None:
    if tower.player.may_besiege():
        tower.player.rested = False
        tower.phase = FIRST_KEY
        events.riddle(tower)
    else:
        events.key_missing(tower)
        tower.end_turn()


def keys_in_hand(tower: Tower) -> list[int]:
    return ALL_KEYS if tower.phase == FIRST_KEY else OTHER_KEYS[tower.player.first_key]


def try_key(tower: Tower, key: i64) -> None:
    player = tower.player
    first = tower.phase == FIRST_KEY
    place: i64 = 1 if first else 2
    right = key == (player.first_key if first else player.second_key)
    events.key_tried(tower, place, key, right)
    if not right:
        if first:
            player.wrong_first |= 1 << key
        else:
            player.wrong_second |= 1 << key
        tower.end_turn()
        return
    player.solved = max(player.solved, place)
    if first:
        tower.phase = SECOND_KEY
    else:
        battle.besiege(tower)


def may_be_first(player: Player, key: i64) -> bool:
    """Whether this key could be the first, for all that the player has learnt."""
    return key == player.first_key if player.solved > 0 else (player.wrong_first >> key) & 1 == 0


def may_be_second(player: Player, key: i64) -> bool:
    return key == player.second_key if player.solved > 1 else (player.wrong_second >> key) & 1 == 0


def fits(player: Player, order: str) -> bool:
    keys = ORDERS[order]
    return may_be_first(player, keys[0]) and may_be_second(player, keys[1])


def has_tried(player: Player) -> bool:
    return player.solved > 0 or player.wrong_first != 0


def orders_left(tower: Tower, player: Player) -> Odds[str]:
    if not has_tried(player):
        return tower.rules.key_order
    return _narrowed(tower.rules.key_order, tuple([order for order in ORDERS if fits(player, order)]))


@cache
def _narrowed(odds: Odds[str], left: tuple[str, ...]) -> Odds[str]:
    return even(odds.name, [order for order in odds.lots if order in left])


def redraw(tower: Tower, seat: int | None) -> None:
    """Invent the secrets that `seat` has not learnt."""
    chance = tower.chance
    if not tower.garrison_met:
        tower.garrison = chance.draw(tower.rules.garrison)
    own = chance.draw(tower.rules.key_order if seat is None else orders_left(tower, tower.players[seat]))
    for other, player in enumerate(tower.players):
        set_order(
            player, own if other == seat or tower.rules.one_key_order else chance.draw(tower.rules.key_order)
        )
        if other != seat:
            # Everyone saw whether a key failed in each place, but not which key.
            if player.wrong_first != 0:
                player.wrong_first = 1 << player.second_key
            if player.wrong_second != 0:
                player.wrong_second = 1 << last_key(player)
