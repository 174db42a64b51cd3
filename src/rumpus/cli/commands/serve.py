"""`rumpus serve` and `rumpus backup`."""

import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rumpus.cli.arguments import PATH, read_settings

if TYPE_CHECKING:
    from rumpus.server.door import Door


data_option = click.option(
    "--data", type=PATH, metavar="DIR", help="Where games are kept. [default: your data folder]"
)


@click.command()
@click.option("--lan", is_flag=True, help="Let other devices on your network join.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=7867,
    show_default=True,
    metavar="N",
    help="0 takes a free one.",
)
@data_option
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.option("--url", metavar="ADDRESS", help="The public address, behind a proxy on this machine.")
@click.option("--limit", metavar="NAME=N", multiple=True, help="Change a limit. May be repeated.")
def serve(
    lan: bool, port: int, data: Path | None, no_browser: bool, url: str | None, limit: tuple[str, ...]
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
    print(f"Games are kept in {folder}. Press Ctrl-C to stop.")


@click.command()
@click.argument("file", type=PATH)
@data_option
def backup(file: Path, data: Path | None) -> None:
    """Copy the server's games to a new FILE, even as it runs."""
    from rumpus.server.database import FILE, back_up, usual_folder

    count = back_up(data or usual_folder(), file)
    print(f"Saved {count:,} table{'s' * (count != 1)} to {file}.")
    print(f"To restore, put it in an empty data folder as {FILE}.")
