"""Records on disk."""

import os
from pathlib import Path

from rumpus import games
from rumpus.core import record
from rumpus.core.errors import BadRecord
from rumpus.core.match import Match


def read_record(path: str | os.PathLike[str]) -> Match:
    try:
        with Path(path).open("rb") as file:
            return record.loads(file.read(record.LARGEST + 1), games.box)
    except OSError as error:
        raise BadRecord(f"cannot read {str(path)!r}: {error.strerror}") from None
    except BadRecord as error:
        raise BadRecord(f"{str(path)!r}: {error}") from None


def write_whole(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one as it was."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        if os.path.lexists(draft):
            draft.unlink()
        raise BadRecord(f"cannot save {str(path)!r}: {error.strerror}") from None


def write_record(path: str | os.PathLike[str], match: Match) -> None:
    write_whole(path, record.dumps(match))
