"""`rumpus board`."""

from pathlib import Path
from typing import Annotated

import typer

from rumpus.cli.arguments import GameName
from rumpus.core.errors import BadBoard, BadOption

app = typer.Typer()
board = typer.Typer(no_args_is_help=True)
app.add_typer(board, name="board", help="Export a board to edit, or check your own.")


@board.command()
def export(
    game: GameName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A new file; otherwise it is printed.")
    ] = None,
) -> None:
    """Write out a game's board, with comments, to start your own from."""
    from rumpus import games

    box = games.box(game)
    if not box.board:
        raise BadOption(f"{box.title} has no board to export")
    content = box.board_file.read_bytes()
    if file is None:
        typer.echo(content, nl=False)
        return
    try:
        with file.open("xb") as new:
            new.write(content)
    except OSError as error:
        raise BadBoard(f"cannot write {str(file)!r}: {error.strerror}; name a new file") from None
    typer.echo(f"Edit {file}, then run: rumpus board check {file}")


@board.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="A board file.")]) -> None:
    """Say what is wrong with a board file or, if nothing is, draw it."""
    from rich.console import Console

    from rumpus.cli.drawing import draw_board
    from rumpus.core.errors import listed
    from rumpus.files.boards import check_board, read_board

    games = check_board(read_board(file))
    game, spaces = games[0], games[0].wording().spaces()
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(draw_board(spaces, width=max(40, min(console.width - 1, 119))))
    counts = listed(each.players for each in games)
    console.print(f"\nNo faults: {len(spaces)} spaces, for {counts} players.")
    console.print(f"Play it with: rumpus play {game.name} --set board={file}", soft_wrap=True)
