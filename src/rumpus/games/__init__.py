"""The games. Each is a folder whose `game` module has a `BOX`."""

from importlib import import_module

from rumpus.core.box import Box
from rumpus.core.errors import BadOption, listed, shown
from rumpus.core.fields import folded

GAMES = ("dark-tower", "dragon-strike", "dog-man", "pig")


def box(name: str) -> Box:
    folder = folded(str(name)).replace("-", "_").replace(" ", "_")
    if folder.replace("_", "-") not in GAMES:
        raise BadOption(f"unknown game {shown(name)}: use {listed(GAMES)}")
    found: Box = import_module(f"{__name__}.{folder}.game").BOX
    return found
