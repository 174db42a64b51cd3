"""A turn, in order: roll, move, take what is there, obey the space, and wake the dragon on a green roll."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.games.dragon_strike import events, items
from rumpus.games.dragon_strike.actions import (
    GO,
    MOVING,
    OBEYING,
    ONLY_PASS,
    ONLY_ROLL,
    PASS,
    ROLLING,
    STEAL,
    TAKING,
    TAKING_AFTER_JUMP,
)
from rumpus.games.dragon_strike.pieces import (
    BOTH,
    EGGS,
    ENTRANCE,
    MOVE_TO_JEWEL,
    NEST,
    NO_SEAT,
    NOTHING,
    PASSAGE,
    ROLL_AGAIN,
    TAKE_EGGS,
    TAKE_JEWEL,
    Loose,
    Space,
)

if TYPE_CHECKING:
    from rumpus.games.dragon_strike.state import DragonState

ESCAPED: Final = "escaped"
NONE_BARRED: Final[list[Loose]] = []


# 1. Roll the die and move.


def roll(state: DragonState) -> None:
    state.roll = state.chance.draw(state.cave.die)
    events.rolled(state)
    state.ask(MOVING, moves(state))


def may_climb(state: DragonState) -> bool:
    """Both colours unlock the steps, for the first to get there only."""
    me = state.me
    return me.collected == BOTH and (state.climber == NO_SEAT or me.space.on_steps())


def moves(state: DragonState) -> list[int]:
    here = state.me.space
    return (here.climbs if may_climb(state) else here.walks)[state.roll]


def move(state: DragonState, action: i64) -> None:
    goal = state.cave.spaces[action - GO]
    if goal.on_steps() and state.climber == NO_SEAT:
        _claim_steps(state, state.me.space.route(state.roll, action))
    elif state.telling:
        events.moved(state, state.me.space.route(state.roll, action))
    _go(state, goal)
    if goal.kind == ENTRANCE:
        _reach_entrance(state)
    elif goal.kind == NEST:
        items.pick_up(state, EGGS)
        assert goal.exit is not None
        _jump(state, "slid", goal.exit)
    else:
        _land(state, TAKING)


def _claim_steps(state: DragonState, route: list[str]) -> None:
    """The pawn pauses on the first step to lay its two jewels, and the roll goes on."""
    pause = route.index(state.cave.steps[0].id)
    events.moved(state, route[: pause + 1])
    state.climber = state.seat
    events.plain(state, "claimed")
    events.moved(state, route[pause:])


def _go(state: DragonState, goal: Space) -> None:
    me = state.me
    me.space = goal
    if me.lost is not None:
        # What was knocked off stays out of its owner's reach for the rest of the turn they walk away.
        state.barred = [*state.barred, me.lost]
        me.lost = None


def _jump(state: DragonState, how: str, goal: Space) -> None:
    events.jumped(state, how, state.me.space, goal)
    _go(state, goal)
    _land(state, TAKING_AFTER_JUMP)


def _reach_entrance(state: DragonState) -> None:
    if state.me.carrying == EGGS:
        _await_roll(state)
        state.finish(ESCAPED, [state.seat])
        return
    if state.me.carrying != NOTHING:
        items.collect(state)
    _end_move(state, False)


# Take a jewel or the eggs, from the space or from a pawn on it.


def _land(state: DragonState, phase: i64) -> None:
    here = state.me.space
    choices = ONLY_PASS
    if state.littered & here.bit or items.carried_on(state, here):
        floor = items.lying(state, here)
        items.take_eggs_here(state, floor)
        choices = items.jewel_choices(state, floor, False)
    if choices is ONLY_PASS:
        _after_taking(state, phase)
    else:
        state.ask(phase, choices)


def take(state: DragonState, action: i64) -> None:
    if action == PASS:
        events.plain(state, "passed")
    else:
        items.take(state, action)
    _after_taking(state, state.phase)


def _after_taking(state: DragonState, phase: i64) -> None:
    if phase == TAKING_AFTER_JUMP:
        _end_move(state, False)  # the instruction at the end of a jump does not count
        return
    choices = instruction_choices(state)
    if choices is ONLY_PASS:
        _end_move(state, state.me.space.kind == ROLL_AGAIN)
    else:
        state.ask(OBEYING, choices)


# 2. Follow the space's instruction.


def instruction_choices(state: DragonState) -> list[int]:
    here = state.me.space
    if here.kind == MOVE_TO_JEWEL:
        return _jewel_spaces(state)
    if here.kind == TAKE_JEWEL:
        return items.jewel_choices(state, NOTHING, True)
    if here.kind == PASSAGE and here.exit is not None:
        return [PASS, GO + here.exit.number]
    if here.kind == TAKE_EGGS:
        carrier = items.egg_carrier(state)
        if carrier is not None and carrier is not state.me:
            return [STEAL + carrier.seat, PASS]
    return ONLY_PASS


def _jewel_spaces(state: DragonState) -> list[int]:
    choices = [PASS]
    last = state.me.space
    for loose in state.loose:
        if loose.item != EGGS and loose.space is not state.me.space and loose.space is not last:
            last = loose.space
            choices.append(GO + last.number)
    return choices if len(choices) > 1 else ONLY_PASS


def obey(state: DragonState, action: i64) -> None:
    if action >= GO:
        how = "crept" if state.me.space.kind == PASSAGE else "jumped"
        _jump(state, how, state.cave.spaces[action - GO])
        return
    if action == PASS:
        events.plain(state, "passed")
    else:
        items.take(state, action)
    _end_move(state, False)


# 3. Activate the dragon.


def _end_move(state: DragonState, again: bool) -> None:
    if state.cave.green[state.roll]:
        _wake_dragon(state)
    _await_roll(state)
    if again:
        events.plain(state, "again")
    else:
        state.barred = NONE_BARRED
        state.hand_to(state.game.seat_after(state.seat))


def _wake_dragon(state: DragonState) -> None:
    sweep = state.cave.dragon.sweep(state.chance)
    events.swept(state, sweep)
    for explorer in state.explorers:
        if explorer.carrying != NOTHING and sweep.strikes(explorer.space):
            items.knock_off(state, explorer)


def _await_roll(state: DragonState) -> None:
    state.roll = 0
    state.ask(ROLLING, ONLY_ROLL)
