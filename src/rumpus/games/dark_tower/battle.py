"""Battles with brigands, the siege and its score, and the exact chance of winning."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import even, weighted
from rumpus.games.dark_tower import events, treasure
from rumpus.games.dark_tower.names import BATTLE, MOST, OVER, SIEGE
from rumpus.games.dark_tower.rules import quarter_by_digits

if TYPE_CHECKING:
    from rumpus.games.dark_tower.tower import Tower

EXTRA_BRIGANDS: Final = weighted("extra brigands", {-2: 5, -1: 5, 0: 12, 1: 5, 2: 5})
WARRIORS_ROLL: Final = even("warriors' roll", range(1, 5))
BRIGANDS_ROLL: Final = even("brigands' roll", range(1, 5))


def ambush(tower: Tower) -> None:
    extra: i64 = tower.chance.draw(EXTRA_BRIGANDS)
    begin(tower, BATTLE, max(1, min(tower.player.warriors + extra, MOST)))


def besiege(tower: Tower) -> None:
    tower.garrison_met = True
    tower.army = tower.player.warriors
    begin(tower, SIEGE, tower.garrison)


def begin(tower: Tower, phase: i64, brigands: i64) -> None:
    tower.phase = phase
    tower.brigands = brigands
    events.battle(tower)
    if tower.player.warriors <= tower.rules.beaten_at:
        lose(tower)


def strength(fighters: i64, roll: i64) -> i64:
    return fighters * roll


def wins_round(ours: i64, theirs: i64) -> bool:
    return ours >= theirs


def fight(tower: Tower) -> None:
    player = tower.player
    roll: i64 = tower.chance.draw(WARRIORS_ROLL)
    their_roll: i64 = tower.chance.draw(BRIGANDS_ROLL)
    ours, theirs = strength(player.warriors, roll), strength(tower.brigands, their_roll)
    if wins_round(ours, theirs):
        tower.brigands //= 2
        events.round_fought(tower, roll, their_roll, ours, theirs, won=True)
        if tower.brigands == 0:
            win(tower)
    else:
        beaten = player.warriors - 1 <= tower.rules.beaten_at
        player.lose_warriors(1, tower.rules.solo)
        events.round_fought(tower, roll, their_roll, ours, theirs, won=False)
        if beaten:
            lose(tower)


def retreat(tower: Tower) -> None:
    give_up(tower, 1, "retreated")


def lose(tower: Tower) -> None:
    give_up(tower, MOST, "beaten")


def give_up(tower: Tower, toll: i64, how: str) -> None:
    tower.player.lose_warriors(toll, tower.rules.solo)
    events.battle_over(tower, how)
    if not tower.perishes():
        tower.end_turn()


def win(tower: Tower) -> None:
    if tower.phase == BATTLE:
        events.battle_over(tower, "battle-won")
        treasure.find(tower)
        return
    tower.score = score(tower.garrison, tower.round, tower.army)
    events.victory(tower)
    tower.phase = OVER
    tower.finish("victory", [tower.seat])


def score(garrison: i64, round_number: i64, army: i64) -> i64:
    points: i64 = 176 + garrison + quarter_by_digits(garrison) - 4 * (round_number + army)
    return max(0, min(points, MOST))


# Chances already worked out, by `beaten_at`, then warriors, then brigands.
UNKNOWN: Final = -1.0
CHANCES: Final = [UNKNOWN] * (3 * 100 * 100)


def chance_of_round(warriors: i64, brigands: i64) -> float:
    wins = [
        wins_round(strength(warriors, roll), strength(brigands, their_roll))
        for roll in WARRIORS_ROLL.lots
        for their_roll in BRIGANDS_ROLL.lots
    ]
    return wins.count(True) / len(wins)


def chance_to_win(warriors: i64, brigands: i64, beaten_at: i64) -> float:
    """The exact chance of winning a battle that is fought to its end."""
    if brigands == 0:
        return 1.0
    if warriors <= beaten_at:
        return 0.0
    place = (beaten_at * 100 + warriors) * 100 + brigands
    if CHANCES[place] == UNKNOWN:
        won = chance_of_round(warriors, brigands)
        after_win = chance_to_win(warriors, brigands // 2, beaten_at)
        after_loss = chance_to_win(warriors - 1, brigands, beaten_at)
        CHANCES[place] = won * after_win + (1 - won) * after_loss
    return CHANCES[place]


def chance_now(tower: Tower) -> float:
    return chance_to_win(tower.player.warriors, tower.brigands, tower.rules.beaten_at)
