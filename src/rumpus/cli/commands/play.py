"""`rumpus play` and `rumpus replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rumpus.cli.arguments import GameName, Record, Seed, Settings, read_settings, with_players
from rumpus.core.errors import BadOption

if TYPE_CHECKING:
    from rumpus.core.match import Match

app = typer.Typer()

Seats = Annotated[
    str | None,
    typer.Option(metavar="SEAT,SEAT", help="Each is human, random, easy, normal, hard or hard:N."),
]
Save = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the game in this file, and go on from it if it exists."),
]


@app.command()
def play(
    game: GameName, seats: Seats = None, settings: Settings = None, seed: Seed = None, save: Save = None
) -> None:
    """Play in the terminal."""
    import os

    from rumpus import load
    from rumpus.bots.players import seat_kind
    from rumpus.cli.terminal import Terminal
    from rumpus.core.match import Match

    options = read_settings(settings)
    kinds = [] if seats is None else [seat_kind(kind) for kind in seats.split(",")]
    if kinds:
        options = with_players(options, kinds)
    if save and os.path.exists(save):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        match = _resumed(save, game, options, seed)
    else:
        match = Match(load(game, **options), seed)
        kinds = kinds or ["human"] + ["normal"] * (match.game.players - 1)
    for player, kind in zip(match.players, kinds, strict=False):
        player["kind"] = kind
    Terminal(match).play(save)


def _resumed(save: Path, name: str, options: dict[str, str], seed: int | None) -> "Match":
    """The saved match, unless the command asks for another game."""
    from rumpus import games, load
    from rumpus.files.records import read_record

    box = games.box(name)
    match = read_record(save)
    saved = match.game
    if saved.box is not box:
        raise BadOption(f"{str(save)!r} holds a game of {saved.name}: play that, or save to another file")
    asked = load(name, **(saved.options | options))
    differences = [f"{key}={value}" for key, value in saved.options.items() if asked.options[key] != value]
    if "board" in options and asked.board not in (saved.board, box.board):
        differences.append("another board")
    if seed is not None and seed != match.seed:
        differences.append("another seed")
    if differences:
        raise BadOption(
            f"{str(save)!r} holds a game with {', '.join(differences)}: match it, or use another file"
        )
    return match


@app.command()
def replay(file: Record) -> None:
    """Tell a recorded game from the start."""
    from rumpus.cli.terminal import Terminal
    from rumpus.files.records import read_record

    Terminal(read_record(file)).replay()
