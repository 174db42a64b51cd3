"""`rumpus gadget`."""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.arguments import GameName, Seed

app = typer.Typer()

Save = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the gadget in this file, and go on from it if it exists."),
]


@app.command()
def gadget(game: GameName, save: Save = None, seed: Seed = None) -> None:
    """Stand in for a real box's tower, dragon or spinner."""
    from rumpus.cli.gadget_terminal import GadgetTerminal

    GadgetTerminal(game, save, seed).run()
