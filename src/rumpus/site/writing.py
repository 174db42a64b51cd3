"""Puts the site in a folder, touching nothing there that an earlier site did not bring."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from rumpus.core.errors import RumpusError, shown
from rumpus.core.fields import Fields
from rumpus.files.disk import explained, write_whole

FORMAT = 1
LISTING = ".rumpus-site.json"
# A folder with only these counts as empty.
HARMLESS = {".git", ".DS_Store", "Thumbs.db", "desktop.ini"}


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    with explained("write the site to", folder):
        earlier = _earlier(folder)
        for name in files.keys() - earlier:
            if (folder / name).exists():
                raise RumpusError(f"{str(folder / name)!r} is not Rumpus's: move it, or name a new folder")
        folder.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a run that is cut short can be run again.
        _list(folder, earlier | files.keys())
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).unlink(missing_ok=True)  # a link is replaced, not written through
            (folder / name).write_bytes(content)
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):
                (folder / name).parent.rmdir()
        _list(folder, files)


def _earlier(folder: Path) -> set[str]:
    """The files of the site that is there already."""
    listing = folder / LISTING
    if not listing.exists():
        present = sorted({path.name for path in folder.iterdir()} - HARMLESS) if folder.exists() else []
        if present:
            raise RumpusError(
                f"{str(folder)!r} holds other things, such as {shown(present[0])}: name a new or empty folder"
            )
        return set()
    try:
        fields = Fields(json.loads(listing.read_bytes()), LISTING, RumpusError)
        fields.get("format").whole(1, FORMAT)
        names = {name.text(200) for name in fields.get("files").each(0, 10_000)}
        if not all(folder.resolve() in (folder / name).resolve().parents for name in names):
            fields.fail("it names a file outside the folder")
    except (ValueError, RecursionError):
        raise RumpusError(f"{str(listing)!r} is damaged or from a newer Rumpus: name a new folder") from None
    return names


def _list(folder: Path, names: Iterable[str]) -> None:
    write_whole(folder / LISTING, json.dumps({"format": FORMAT, "files": sorted(names)}, indent=1))
