"""Arguments that several commands share."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rumpus.core.errors import BadOption, shown

GameName = Annotated[str, typer.Argument(metavar="GAME", help="dark-tower, dragon-strike or dog-man.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A game option. May be repeated.")
]
Record = Annotated[Path, typer.Argument(metavar="FILE", help="A saved or downloaded game.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]
Save = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the game in this file, and go on from it if it exists."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead.")]


def read_pairs(flag: str, pairs: list[str] | None, example: str) -> Iterator[tuple[str, str]]:
    """The name and value in each use of a flag."""
    for pair in pairs or []:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise BadOption(f"{flag} takes NAME=VALUE, such as {example}, not {shown(pair)}")
        yield name.lower(), value


def read_settings(pairs: list[str] | None, flag: str = "--set", example: str = "level=2") -> dict[str, str]:
    settings: dict[str, str] = {}
    for name, value in read_pairs(flag, pairs, example):
        if settings.setdefault(name, value) != value:
            raise BadOption(f"{flag} gives {shown(name)} two values: give one")
    return settings
