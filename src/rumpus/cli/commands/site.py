"""`rumpus site`."""

from pathlib import Path

import click

from rumpus.cli.arguments import PATH


@click.command(epilog="DIR is a new or empty folder, or an earlier site to update.")
@click.argument("folder", type=PATH, metavar="DIR")
def site(folder: Path) -> None:
    """Write the version that needs no server, for any web host."""
    from rumpus.files.page import page_folder
    from rumpus.site.contents import contents
    from rumpus.site.writing import write_site

    files = contents(page_folder())
    write_site(folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    print(
        f"Wrote {len(files)} files ({megabytes:.0f} MB) to {str(folder)!r}. Put them on any HTTPS web host."
    )
    print("To try it here, run `python -m http.server -b 127.0.0.1` there and open http://127.0.0.1:8000/")
