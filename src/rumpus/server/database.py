"""The data folder: its lock, the database's schema and versions, and backups."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from rumpus.core.errors import RumpusError
from rumpus.files.disk import explained, replacing

FILE = "rumpus.db"
APPLICATION = 0x52554D50  # "RUMP"

# Step n takes a database from version n to n + 1. Add steps; never change one.
MIGRATIONS = (
    """
    CREATE TABLE boards (key INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, board TEXT NOT NULL);
    CREATE TABLE tables (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        board INTEGER NOT NULL,
        seating TEXT NOT NULL,
        header TEXT NOT NULL
    );
    CREATE INDEX tables_by_board ON tables (board);
    CREATE TABLE members (device TEXT, key INTEGER, PRIMARY KEY (key, device)) WITHOUT ROWID;
    CREATE INDEX members_by_device ON members (device);
    CREATE TABLE codes (code TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE, until REAL NOT NULL) WITHOUT ROWID;

    -- A move writes only to these two. Entries are appended, each linked to the one before it at its
    -- table, so that a commit for many tables touches few pages and no index.
    CREATE TABLE entries (number INTEGER PRIMARY KEY, previous INTEGER, entry TEXT NOT NULL);
    CREATE TABLE latest (
        key INTEGER PRIMARY KEY,
        head INTEGER,
        seat INTEGER,
        moves INTEGER NOT NULL,
        played REAL NOT NULL,
        latest TEXT NOT NULL
    );
    """,
)


class StorageError(RumpusError):
    """The data folder cannot be used."""


def usual_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("rumpus", appauthor=False)


@contextmanager
def opened(folder: Path, migrations: Sequence[str] = MIGRATIONS) -> Iterator[sqlite3.Connection]:
    """The folder's database, up to date, and closed to other servers."""
    with _explained("use the data folder", folder):
        if folder.is_file():
            raise StorageError(f"{str(folder)!r} is a file: give --data a folder")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        (folder / FILE).touch(0o600)
        lock = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None)
        database = sqlite3.connect(folder / FILE, isolation_level=None)
    with closing(lock), closing(database):
        with _explained("use the data folder", folder):
            _lock(lock, folder)
            _migrate(database, migrations)
        yield database


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    """SQLite's own lock works on every system, and ends with the process."""
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StorageError(
            f"another Rumpus is using the data folder {str(folder)!r}: stop it, or choose another with --data"
        ) from None


def _migrate(database: sqlite3.Connection, migrations: Sequence[str]) -> None:
    version = _version(database)
    if version > len(migrations):
        raise sqlite3.DatabaseError(
            f"its database is version {version}, and this Rumpus reads up to {len(migrations)}: update Rumpus"
        )
    # FULL waits for the disk at each commit, so a confirmed move outlives a power cut.
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    if steps := ";".join(migrations[version:]):
        stamp = f"PRAGMA user_version = {len(migrations)}; PRAGMA application_id = {APPLICATION}"
        database.executescript(f"BEGIN; {steps}; {stamp}; COMMIT")


def _version(database: sqlite3.Connection) -> int:
    has_tables = database.execute("SELECT 1 FROM sqlite_schema").fetchone()
    if has_tables and database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION:
        raise sqlite3.DatabaseError(f"its {FILE} is not a Rumpus database")
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def back_up(folder: Path, target: Path) -> int:
    """Copy the database as of one moment, while a server runs or not. Returns how many tables it holds."""
    with _explained(f"back up {str(folder)!r} to", target):
        if not (folder / FILE).is_file():
            raise StorageError(f"there are no games in {str(folder)!r}: name the data folder with --data")
        if target.exists():
            raise StorageError(f"{str(target)!r} is there already: name a new file for the backup")
        with replacing(target) as draft:
            draft.touch(0o600)
            with closing(sqlite3.connect(folder / FILE)) as source, closing(sqlite3.connect(draft)) as copy:
                _version(source)
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                count: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
    return count


@contextmanager
def _explained(doing: str, path: Path) -> Iterator[None]:
    with explained(doing, path, StorageError):
        try:
            yield
        except sqlite3.Error as error:
            raise OSError(None, str(error)) from None
