"""The bazaar: prices, haggling and one purchase a visit."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import Odds, even
from rumpus.games.dark_tower import events
from rumpus.games.dark_tower.names import (
    BEAST,
    BROWSE,
    BUY,
    CLEAR,
    COUNT,
    COUNTING,
    FOOD,
    HAGGLE,
    HEALER,
    MOST,
    NOTHING,
    SCOUT,
    SHOPPING,
    WARRIOR,
)
from rumpus.games.dark_tower.player import Player
from rumpus.games.dark_tower.rules import haggling

if TYPE_CHECKING:
    from rumpus.games.dark_tower.tower import Tower

PRICES: Final = [
    even("price of a warrior", range(5, 9)),
    even("price of food", [1]),
    even("price of the Beast", range(17, 25)),
    even("price of the Scout", range(17, 25)),
    even("price of the Healer", range(17, 25)),
]
LATER_HAGGLE: Final = haggling(8)


def _every_choice_of(actions: list[int]) -> list[list[int]]:
    choices: list[list[int]] = [[]]
    for action in actions:
        choices += [[*choice, action] for choice in choices]
    return [[*choice, CLEAR] for choice in choices]


# Ready-made offers: by a bit for each action from BUY to BROWSE, and by the highest count.
STALLS: Final = _every_choice_of(list(range(BUY, BROWSE + 1)))
COUNTS: Final = [[*range(COUNT, COUNT + most), CLEAR] for most in range(MOST + 1)]


def enter(tower: Tower) -> None:
    tower.player.rested = False
    tower.prices = [_ask(tower, WARRIOR), 1, _ask(tower, BEAST), _ask(tower, SCOUT), _ask(tower, HEALER)]
    tower.phase = SHOPPING
    browse(tower)
    events.bazaar(tower)
    if not tower.can_trade():
        leave(tower, broke=True)


def _ask(tower: Tower, ware: i64) -> i64:
    """The first price of a ware, or 0 for one that is owned and so not shown."""
    return 0 if tower.player.has(ware) else tower.chance.draw(PRICES[ware])


def price(tower: Tower, ware: i64) -> i64:
    return tower.prices[ware] - tower.discount if ware == tower.ware else tower.prices[ware]


def room(player: Player, ware: i64) -> i64:
    """How many more of a ware the player can keep."""
    if ware == WARRIOR:
        return MOST - player.warriors
    if ware == FOOD:
        return MOST - player.food
    return 0 if player.has(ware) else 1


def most_affordable(tower: Tower, ware: i64) -> i64:
    return min(tower.player.gold // price(tower, ware), room(tower.player, ware))


def haggle_odds(tower: Tower, ware: i64) -> Odds[str]:
    return LATER_HAGGLE if ware == tower.ware and tower.discount > 0 else tower.rules.first_haggle


def everything(tower: Tower) -> list[int]:
    """The tower's offer, which lets a customer ask for too much."""
    bits: i64 = 1 << (BROWSE - BUY) if tower.discount > 0 else 0
    for ware in range(i64(HEALER + 1)):
        if not tower.player.has(ware):
            bits |= (1 << ware) | (1 << (HAGGLE - BUY + ware))
    return STALLS[bits]


def affordable(tower: Tower) -> list[int]:
    """The map's offer: no ware beyond the purse or the score card, and no haggle that must fail."""
    bits: i64 = 0
    for ware in range(i64(HEALER + 1)):
        if room(tower.player, ware) > 0:
            asked = price(tower, ware)
            if asked <= tower.player.gold:
                bits |= 1 << ware
            if asked > 1:
                bits |= 1 << (HAGGLE - BUY + ware)
    return STALLS[bits]


def counts(most: i64) -> list[int]:
    return COUNTS[most]


def act(tower: Tower, action: i64) -> None:
    if action == CLEAR:
        leave(tower, broke=False)
    elif action >= COUNT:
        pay(tower, action - COUNT + 1)
    elif action == BROWSE:
        browse(tower)
    elif action >= HAGGLE:
        haggle(tower, action - HAGGLE)
    else:
        choose(tower, action - BUY)


def browse(tower: Tower) -> None:
    """Turning away from a ware restores its price."""
    tower.ware = NOTHING
    tower.discount = 0


def turn_to(tower: Tower, ware: i64) -> None:
    if ware != tower.ware:
        browse(tower)
        tower.ware = ware


def haggle(tower: Tower, ware: i64) -> None:
    turn_to(tower, ware)
    if price(tower, ware) > 1 and tower.chance.draw(haggle_odds(tower, ware)) == "lower":
        tower.discount += 1
        events.haggled(tower, price(tower, ware))
    else:
        close(tower, "haggle")


def choose(tower: Tower, ware: i64) -> None:
    turn_to(tower, ware)
    if ware <= FOOD and tower.most_to_buy(ware) > 1:
        tower.phase = COUNTING
    else:
        pay(tower, 1)


def pay(tower: Tower, count: i64) -> None:
    player = tower.player
    cost = count * price(tower, tower.ware)
    if cost > player.gold:
        close(tower, "gold")
        return
    player.gold -= cost
    if tower.ware == WARRIOR:
        player.gain_warriors(count)
    elif tower.ware == FOOD:
        player.gain_food(count)
    else:
        player.take(tower.ware)
    events.bought(tower, count, cost)
    tower.end_turn()


def close(tower: Tower, why: str) -> None:
    events.closed(tower, why)
    tower.end_turn()


def leave(tower: Tower, broke: bool) -> None:
    events.left(tower, broke)
    tower.end_turn()
