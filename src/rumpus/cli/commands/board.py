"""`rumpus board`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.arguments import GameName
from rumpus.core.errors import BadOption, listed

app = typer.Typer()
board = typer.Typer()
app.add_typer(board, name="board", help="Export a board to edit, or check your own.")


@board.command()
def export(
    game: GameName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A new file; otherwise it is printed.")
    ] = None,
) -> None:
    """Write out a game's board, to start your own from."""
    from rumpus import games
    from rumpus.files.disk import explained

    box = games.box(game)
    if not box.board:
        raise BadOption(f"{box.title} has no board to export")
    content = box.board_file.read_bytes()
    if file is None:
        typer.echo(content, nl=False)
        return
    with explained("write the new file", file), file.open("xb") as new:
        new.write(content)
    print(f"Edit it, then run: {shlex.join(['rumpus', 'board', 'check', str(file)])}")


@board.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="A board file.")]) -> None:
    """Say what is wrong with a board file or, if nothing is, draw it."""
    from rumpus.cli.console import console
    from rumpus.cli.drawing import draw_board
    from rumpus.files.boards import check_board, read_board

    games = check_board(read_board(file))
    game, spaces = games[0], games[0].wording().spaces()
    screen = console()
    screen.print(draw_board(spaces, width=max(40, min(screen.width - 1, 119))), soft_wrap=True)
    counts = [each.players for each in games]
    print(f"\nNo faults: {len(spaces)} spaces, for {listed(counts)} players.")
    command = ["rumpus", "play", game.name, "--set", f"board={file}"]
    if game.box.open({}).players not in counts:
        command += ["--set", f"players={counts[-1]}"]
    print(f"Play it with: {shlex.join(command)}")
