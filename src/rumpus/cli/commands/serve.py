"""`rumpus serve` and `rumpus backup`."""

import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rumpus.cli.arguments import read_settings

if TYPE_CHECKING:
    from rumpus.server.door import Door

app = typer.Typer()

Folder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where games are kept. [default: your data folder]"),
]


@app.command()
def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")] = False,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = 7867,
    data: Folder = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    url: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The public address, behind a proxy on this machine."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit. May be repeated.")
    ] = None,
) -> None:
    """Play in the browser, here or with other devices."""
    from rumpus.server import running
    from rumpus.server.database import usual_folder
    from rumpus.server.limits import read_limits

    folder = data or usual_folder()
    limits = read_limits(read_settings(limit, "--limit", "tables=500"))

    def ready(door: "Door") -> None:
        _announce(door, folder)
        if not no_browser:
            import webbrowser

            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(door.here,), daemon=True).start()

    running.serve(folder, port, lan, url, limits, ready)


def _announce(door: "Door", folder: Path) -> None:
    print(f"Rumpus is at {door.here}")
    if addresses := door.addresses():
        import segno

        print(f"Other devices: {' or '.join(addresses)}")
        segno.make_qr(addresses[0]).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    elif door.lan:
        print("This computer is on no network, so other devices cannot join yet.")
    else:
        print("To let other devices join, start it with: rumpus serve --lan")
    print(f"Games are kept in {folder}. Press Ctrl-C to stop.", flush=True)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")], data: Folder = None
) -> None:
    """Copy the server's games into one file, even as it runs."""
    from rumpus.server.database import FILE, back_up, usual_folder

    count = back_up(data or usual_folder(), file)
    print(f"Saved {count:,} table{'s' * (count != 1)} to {file}.")
    print(f"To restore, put it in an empty data folder as {FILE}.")
