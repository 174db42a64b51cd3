"""The six Supa Buddies, and who plays which."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from rumpus.core.errors import BadOption
from rumpus.core.options import Settings

if TYPE_CHECKING:
    from rumpus.games.dog_man.town import Space

BUDDIES: Final = {
    "bark-knight": "The Bark Knight",
    "cat-kid": "Cat Kid",
    "lightning-dude": "Lightning Dude",
    "petey": "Petey",
    "chief": "The Chief",
    "sarah-hatoff": "Sarah Hatoff",
}
ANY: Final = "any"


@mypyc_attr(acyclic=True)
class Buddy:
    def __init__(self, space: Space) -> None:
        self.space = space
        self.hand: i64 = 0  # a pile: see `tokens`
        self.turns_left: i64 = 0  # to get home in, once the robot is gone
        # In Supa Secret Mode, how many held tokens of each colour everyone can tell are not Rays.
        self.plain_purples: i64 = 0
        self.plain_yellows: i64 = 0

    def copy(self) -> Buddy:
        twin = Buddy(self.space)
        twin.hand = self.hand
        twin.turns_left = self.turns_left
        twin.plain_purples = self.plain_purples
        twin.plain_yellows = self.plain_yellows
        return twin


def cast(options: Settings) -> list[str]:
    """Each seat's buddy. A player who does not mind gets the first one that nobody chose."""
    wishes = [str(options[f"buddy{seat + 1}"]) for seat in range(int(options["players"]))]
    for wish in wishes:
        if wish != ANY and wishes.count(wish) > 1:
            raise BadOption(f"only one player can be {BUDDIES[wish]}: choose another buddy, or {ANY}")
    spare = [buddy for buddy in BUDDIES if buddy not in wishes]
    return [spare.pop(0) if wish == ANY else wish for wish in wishes]
