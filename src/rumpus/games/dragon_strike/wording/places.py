"""Spaces in words: their names, what is on them, and why a pawn cannot go there."""

from collections.abc import Sequence
from typing import NamedTuple

from rumpus.core.box import Data
from rumpus.core.wording import Names
from rumpus.games.dragon_strike.actions import GO
from rumpus.games.dragon_strike.cave import Cave
from rumpus.games.dragon_strike.pieces import ENTRANCE, KINDS, MOVE_TO_JEWEL, NEST, STEP, Space

ITEMS = {"red": "a red jewel", "blue": "a blue jewel", "eggs": "the golden eggs"}


class Sign(NamedTuple):
    title: str
    mark: str
    colour: str
    rule: str


SIGNS = {
    "path": Sign("", "", "", ""),
    "move-to-jewel": Sign("Move to a Jewel", "J", "cyan", "Land here and you may jump to any jewel."),
    "take-jewel": Sign("Take a Jewel", "T", "magenta", "Land here and you may take another pawn's jewel."),
    "roll-again": Sign("Roll Again", "+", "green", "Land here and you roll again."),
    "passage": Sign("Hidden Passage", "H", "blue", "Land here and you may creep across the cave."),
    "take-eggs": Sign("Take the Eggs", "!", "red", "Land here and you may take the eggs off another pawn."),
    "entrance": Sign("Cave Entrance", "E", "green", "Bring a jewel here to keep it, or the eggs to win."),
    "step": Sign("Step", "=", "yellow", "The first explorer here with both colours collected may climb."),
    "nest": Sign("Nest", "N", "yellow", "The climber takes the eggs here and slides back to the path."),
}


def joined(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def place(space: Space) -> str:
    if space.kind == ENTRANCE:
        return "the Entrance"
    if space.kind == NEST:
        return "the nest"
    return space.id.replace("-", " ") if space.kind == STEP and "step" in space.id else f"space {space.id}"


def _contents(name: str, view: Data, names: Names) -> list[str]:
    loose = [ITEMS[loose["item"]] for loose in view["loose"] if loose["space"] == name]
    return loose + [
        f"{names[seat]} with {ITEMS[player['carrying']]}"
        for seat, player in enumerate(view["players"])
        if player["space"] == name and player["carrying"]
    ]


def destination(cave: Cave, name: str, view: Data, names: Names) -> str:
    """A space with what makes it worth choosing, for those who cannot see the board."""
    space = cave.named[name]
    notes = _contents(name, view, names)
    if space.on_path():
        if view["phase"] == "move" and SIGNS[KINDS[space.kind]].title:
            notes.append(SIGNS[KINDS[space.kind]].title)
        if not notes or view["players"][view["seat"]]["carrying"]:
            notes.append(f"{cave.distance(space, cave.entrance)} from the Entrance")
    return f"{place(space)} ({', '.join(notes)})" if notes else place(space)


def about(cave: Cave, name: str, view: Data, names: Names) -> str:
    space = cave.named[name]
    sign = SIGNS[KINDS[space.kind]]
    title = f"{place(space)}: {sign.title}" if space.on_path() and sign.title else place(space)
    contents = _contents(name, view, names)
    here = f"Here: {joined(contents)}." if contents else ""
    return " ".join(filter(None, [f"{capital(title)}.", sign.rule, here, _why_not(cave, space, view)]))


def _why_not(cave: Cave, space: Space, view: Data) -> str:
    me = view["players"][view["seat"]]
    here = cave.named[me["space"]]
    if view["ending"]:
        return ""
    if space.on_steps() and not here.on_steps():
        if view["climber"] is not None:
            return "The steps are closed now."
        if len(me["collected"]) < 2:
            return "Collect a red and a blue jewel first."
    match view["phase"]:
        case "opening" | "roll":
            return "Roll the die first."
        case "move":
            reached = GO + space.number in here.climbs[view["roll"]]
            return "" if reached else f"A roll of {view['roll']} does not land here."
        case "instruction" if here.kind == MOVE_TO_JEWEL and space is not here:
            jewels = [it for it in view["loose"] if it["space"] == space.id and it["item"] != "eggs"]
            return "" if jewels else "There is no jewel here to jump to."
        case "instruction" if space is here.exit:
            return ""
    return "You have already moved."
