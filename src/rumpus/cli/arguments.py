"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.core.errors import BadOption, shown

GameName = Annotated[str, typer.Argument(metavar="GAME", help="dark-tower, dragon-strike or dog-man.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A game option. May be repeated.")
]
Record = Annotated[Path, typer.Argument(metavar="FILE", help="A saved or downloaded game.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice.")]


def read_settings(pairs: list[str] | None) -> dict[str, str]:
    settings: dict[str, str] = {}
    for pair in pairs or []:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise BadOption(f"--set takes NAME=VALUE, such as level=2, not {shown(pair)}")
        if settings.setdefault(name.lower(), value) != value:
            raise BadOption(f"--set gives {shown(name)} two values: give one")
    return settings


def with_players(settings: dict[str, str], seats: list[str]) -> dict[str, str]:
    """The settings, with one player for each seat."""
    if settings.get("players", str(len(seats))) != str(len(seats)):
        raise BadOption(
            f"--seats names {len(seats)} but players is {shown(settings['players'])}: make them agree"
        )
    return settings | {"players": str(len(seats))}
