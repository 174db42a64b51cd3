"""Supa Secret Mode: what a seat can tell about other hands, and hands invented to fit it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from rumpus.core.chance import Odds, even
from rumpus.games.dog_man.tokens import (
    COLOURS,
    PURPLE,
    RAY,
    TOOL_NUMBERS,
    TOOLS,
    YELLOW,
    count,
    count_colour,
    token,
    tools_in,
)

if TYPE_CHECKING:
    from rumpus.games.dog_man.buddies import Buddy
    from rumpus.games.dog_man.state import DogManState

EITHER_COLOUR: Final = even("colour to play", COLOURS)


def sees(state: DogManState, viewer: i64, seat: i64) -> bool:
    """Whether a viewer (-1 for a spectator) sees the faces of a seat's tokens."""
    return viewer == seat or not state.rules.secret


def seen_hand(state: DogManState, viewer: i64, seat: i64) -> i64:
    return state.buddies[seat].hand if sees(state, viewer, seat) else i64(0)


def colour_to_play(state: DogManState, buddy: Buddy, tool: i64) -> i64:
    if count(buddy.hand, PURPLE, tool) == 0:
        return YELLOW
    if state.rules.secret and count(buddy.hand, YELLOW, tool) > 0:
        # Were it always the purple, playing a yellow would rule that tool out of the purples kept.
        return COLOURS.index(state.chance.draw(EITHER_COLOUR))
    return PURPLE


def note_no_ray(state: DogManState, buddy: Buddy) -> None:
    """A buddy who lands on the robot and does not fire is seen to hold no Ray."""
    if state.rules.secret:
        buddy.plain_purples = count_colour(buddy.hand, PURPLE)
        buddy.plain_yellows = count_colour(buddy.hand, YELLOW)


def note_played(buddy: Buddy, colour: i64, tool: i64) -> None:
    """For all the others can tell, any tool but a Ray was one of the tokens known not to be one."""
    if tool != RAY and known_plain(buddy, colour) > 0:
        if colour == PURPLE:
            buddy.plain_purples -= 1
        else:
            buddy.plain_yellows -= 1


def known_plain(buddy: Buddy, colour: i64) -> i64:
    return buddy.plain_purples if colour == PURPLE else buddy.plain_yellows


def face_down(state: DogManState) -> i64:
    """The pile of tokens still on the board."""
    pile = state.town.mix - state.spent
    for buddy in state.buddies:
        pile -= buddy.hand
    return pile


def fill_bags(state: DogManState) -> None:
    pile = face_down(state)
    state.purples = Odds(state.purples.name, tools_in(pile, PURPLE))
    state.yellows = Odds(state.yellows.name, tools_in(pile, YELLOW))


def redraw(state: DogManState, viewer: i64) -> None:
    others = [buddy for seat, buddy in enumerate(state.buddies) if not sees(state, viewer, seat)]
    if others:
        redeal(state, others, PURPLE)
        redeal(state, others, YELLOW)
        fill_bags(state)


def redeal(state: DogManState, others: list[Buddy], colour: i64) -> None:
    """Put back the others' tokens of a colour and deal as many again: first those that cannot be Rays."""
    held = [count_colour(buddy.hand, colour) for buddy in others]
    for buddy in others:
        for tool in range(len(TOOLS)):
            buddy.hand -= count(buddy.hand, colour, tool) * token(colour, tool)
    unseen = face_down(state)
    rays = count(unseen, colour, RAY) * token(colour, RAY)
    bag = Odds("hidden token", tools_in(unseen - rays, colour))
    for buddy in others:
        deal(state, bag, buddy, colour, known_plain(buddy, colour))
    bag.lots.extend(tools_in(rays, colour))
    for number, buddy in enumerate(others):
        deal(state, bag, buddy, colour, held[number] - known_plain(buddy, colour))


def deal(state: DogManState, bag: Odds[str], buddy: Buddy, colour: i64, tokens: i64) -> None:
    for _ in range(tokens):
        buddy.hand += token(colour, TOOL_NUMBERS[state.chance.take(bag)])
