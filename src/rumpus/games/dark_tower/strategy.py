"""The `normal` bot's rules of thumb for what the tower asks. `map_strategy` has those for the map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import Seeded
from rumpus.games.dark_tower import battle, bazaar, riddle
from rumpus.games.dark_tower.board import CITADEL
from rumpus.games.dark_tower.names import (
    BATTLE,
    BAZAAR,
    BUY,
    CLEAR,
    COUNT,
    COUNTING,
    CURSE,
    CURSING,
    DONE,
    END,
    FIGHT,
    FIRST_KEY,
    FOOD,
    FRONTIER,
    HAGGLE,
    HEALER,
    KEY,
    RETREAT,
    SANCTUARY,
    SHOPPING,
    SIEGE,
    TOMB,
    TOWER,
    WARRIOR,
)
from rumpus.games.dark_tower.player import Player
from rumpus.games.dark_tower.sanctuary import FEW_WARRIORS, MOST_DOUBLED

if TYPE_CHECKING:
    from rumpus.games.dark_tower.tower import Tower

FAIR_CHANCE: Final = 0.6  # of taking the tower, to try it
FEW_MEALS: Final = 5
ENOUGH_MEALS: Final = 18
SMALL_ARMY: Final = 12
GOOD_ARMY: Final = 20
PURSE: Final = 16  # gold that is worth a trip: two warriors at any price
FULL_PURSE: Final = 25
LAST_FEW: Final = 6  # warriors


def goal(tower: Tower, player: Player) -> i64:
    """The kind of place that a player should make for."""
    if player.warriors <= FEW_WARRIORS and not player.rested:
        return SANCTUARY
    if player.may_besiege() and is_ready(tower, player):
        return TOWER
    if is_hungry(player):
        return BAZAAR if player.gold >= FEW_MEALS * player.meal() else SANCTUARY
    if player.may_besiege():
        if player.warriors <= MOST_DOUBLED and not player.rested:
            return CITADEL
        return BAZAAR if player.gold >= PURSE or player.warriors <= MOST_DOUBLED else TOMB
    if tower.rules.solo and player.warriors < SMALL_ARMY and player.gold >= PURSE:
        return BAZAAR
    if player.seeks_key():
        return TOMB
    return BAZAAR if player.gold >= FULL_PURSE and player.warriors < GOOD_ARMY else FRONTIER


def is_hungry(player: Player) -> bool:
    return player.food < FEW_MEALS * player.meal()


def is_ready(tower: Tower, player: Player) -> bool:
    garrisons = tower.rules.garrison.lots
    feared: i64 = tower.garrison if tower.garrison_met else garrisons[len(garrisons) * 3 // 4]
    return battle.chance_to_win(player.warriors, feared, tower.rules.beaten_at) >= FAIR_CHANCE


def shop(tower: Tower) -> i64:
    player = tower.player
    meals = FEW_MEALS if player.may_besiege() else 2 * FEW_MEALS
    if player.gold > 0 and player.food < meals * player.meal():
        return BUY + FOOD
    if not player.has(HEALER) and player.frontiers < 3 and player.gold >= bazaar.price(tower, HEALER):
        return BUY + HEALER
    if bazaar.most_affordable(tower, WARRIOR) > 0:
        return BUY + WARRIOR
    # One bag short, there is nothing to lose by haggling.
    if (
        player.gold > 0
        and player.gold == bazaar.price(tower, WARRIOR) - 1
        and bazaar.room(player, WARRIOR) > 0
    ):
        return HAGGLE + WARRIOR
    return CLEAR


def key_to_press(tower: Tower) -> i64:
    kind = goal(tower, tower.player)
    return SANCTUARY if kind == CITADEL else kind


def answer(tower: Tower, rng: Seeded) -> i64:
    phase = tower.phase
    if phase in (BATTLE, SIEGE):
        return FIGHT if should_fight(tower) else RETREAT
    if phase == SHOPPING:
        return shop(tower)
    if phase == COUNTING:
        return quantity(tower)
    if phase == CURSING:
        return CURSE + leading_rival(tower)
    if phase == DONE:
        return END
    return likely_key(tower, rng)


def should_fight(tower: Tower) -> bool:
    warriors = tower.player.warriors
    if tower.rules.solo:
        # Run while there are warriors left to reach a sanctuary. The last one dies by running, too.
        return warriors == 1 or warriors > LAST_FEW or battle.chance_now(tower) > 0.95
    # The last few have little to lose: one always gets away, and a sanctuary makes up the rest.
    return warriors < LAST_FEW or battle.chance_now(tower) > 0.25


def quantity(tower: Tower) -> i64:
    player, ware = tower.player, tower.ware
    count = bazaar.most_affordable(tower, ware)
    if ware == FOOD:
        count = min(count, max(1, ENOUGH_MEALS * player.meal() - player.food))
    return COUNT + count - 1 if count > 0 else CLEAR


def leading_rival(tower: Tower) -> i64:
    leader: i64 = -1
    best: i64 = -1
    for seat in range(tower.game.players):
        rival = tower.players[seat]
        standing = 10 * (rival.frontiers + rival.keys) + rival.warriors
        if seat != tower.seat and standing > best:
            leader, best = seat, standing
    return leader


def likely_key(tower: Tower, rng: Seeded) -> i64:
    """Any key that the player has not ruled out."""
    player = tower.player
    keys = riddle.ORDERS[rng.draw(riddle.orders_left(tower, player))]
    return KEY + keys[0 if tower.phase == FIRST_KEY else 1]
