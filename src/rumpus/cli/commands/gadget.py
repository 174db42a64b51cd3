"""`rumpus gadget`."""

import typer

from rumpus.cli.arguments import GameName, Save, Seed

app = typer.Typer()


@app.command()
def gadget(game: GameName, save: Save = None, seed: Seed = None) -> None:
    """Stand in for a real box's tower, dragon or spinner."""
    from rumpus.cli.gadget_terminal import GadgetTerminal

    GadgetTerminal(game, save, seed).run()
