"""Reading and writing whole files, with any trouble said in one line."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rumpus.core.errors import RumpusError

AnyPath = str | os.PathLike[str]


@contextmanager
def explained(doing: str, path: AnyPath, kind: type[RumpusError] = RumpusError) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise kind(f"cannot {doing} {os.fspath(path)!r}: {error.strerror}") from None


def read_start(path: AnyPath, largest: int) -> bytes:
    """Enough of a file to tell if it has more than `largest` bytes."""
    with Path(path).open("rb") as file:
        return file.read(largest + 1)


def writable(path: AnyPath) -> Path:
    """The file behind any links. Renaming onto it would succeed even if it were read-only, or a device."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file")
    if not target.parent.is_dir():
        raise OSError(errno.ENOENT, "No such folder")
    if not all(os.access(place, os.W_OK) for place in (target, target.parent) if place.exists()):
        raise OSError(errno.EACCES, "Permission denied")
    return target


@contextmanager
def replacing(path: AnyPath) -> Iterator[Path]:
    """A draft that replaces the file in one step, so that a crash or a full disk leaves the old one."""
    target = writable(path)
    draft = target.with_name(f".rumpus-{os.urandom(6).hex()}")
    try:
        yield draft
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: AnyPath, text: str, kind: type[RumpusError] = RumpusError) -> None:
    with explained("save", path, kind), replacing(path) as draft, draft.open("x", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
