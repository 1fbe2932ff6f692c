"""The data folder: its SQLite file, the schema's version, the server's lock, and backups."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

FILE_NAME = "cardnight.db"
_APPLICATION_ID = int.from_bytes(b"CRDN")
_CHECKED_UP_TO_BYTES = 256 * 2**20
"""A larger file would slow the start; damage in it is reported when the room is opened."""

_MIGRATIONS = (
    """
    CREATE TABLE rooms (code TEXT PRIMARY KEY, updated REAL NOT NULL, state TEXT NOT NULL);
    CREATE TABLE devices (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        device TEXT NOT NULL,
        PRIMARY KEY (room, device)
    ) WITHOUT ROWID;
    CREATE INDEX rooms_of_device ON devices (device);
    CREATE TABLE games (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        record BLOB NOT NULL,
        film BLOB,
        PRIMARY KEY (room, number)
    );
    CREATE TABLE steps (
        room TEXT NOT NULL,
        number INTEGER NOT NULL,
        step INTEGER NOT NULL,
        move_id TEXT,
        events TEXT NOT NULL,
        PRIMARY KEY (room, number, step),
        FOREIGN KEY (room, number) REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
)
"""Migration ``n`` takes the schema from version ``n`` to ``n + 1``. Append; never edit."""

SCHEMA_VERSION = len(_MIGRATIONS)


class DataError(ValueError):
    """The data folder cannot be used. Nothing in it has been changed."""


@contextmanager
def opened(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database, created or migrated as needed, for this process alone."""
    path = folder / FILE_NAME
    lock = FileLock(folder / "server.lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if path.exists():
            _inspect(path)
        lock.acquire()
    except Timeout:
        raise DataError(
            f"Another Cardnight server is using {folder}. Stop it, or pick another folder with "
            f"--data."
        ) from None
    except OSError as error:
        raise DataError(
            f"Cannot use {folder} for data: {error.strerror}. Pick another with --data."
        ) from None
    try:
        with closing(_connect(path)) as database:
            yield database
    finally:
        lock.release()


def back_up(folder: Path, target: Path) -> None:
    path, copy = folder / FILE_NAME, target / FILE_NAME
    if not path.exists():
        raise DataError(f"There is nothing to back up: {path} does not exist.")
    if copy.exists():
        raise DataError(f"{copy} already exists. Back up to a new folder.")
    _inspect(path)
    partial = copy.with_suffix(".partial")
    try:
        target.mkdir(parents=True, exist_ok=True, mode=0o700)
        partial.unlink(missing_ok=True)
        with (
            closing(_read_only(path, live=True)) as source,
            closing(sqlite3.connect(partial)) as backup,
        ):
            source.backup(backup)
        partial.rename(copy)
    except (OSError, sqlite3.Error) as error:
        if partial.exists():
            partial.unlink()
        raise DataError(f"Cannot write the backup to {target}: {error}.") from None


def _connect(path: Path) -> sqlite3.Connection:
    try:
        database = sqlite3.connect(path, check_same_thread=False)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # NORMAL could lose a move to a power cut
        database.execute(
            "PRAGMA fullfsync = ON"
        )  # on macOS, fsync alone stops at the drive's cache
        database.execute("PRAGMA foreign_keys = ON")
        database.execute("PRAGMA secure_delete = FAST")
        for version in range(_pragma(database, "user_version"), SCHEMA_VERSION):
            database.executescript(
                f"BEGIN; {_MIGRATIONS[version]} PRAGMA application_id = {_APPLICATION_ID}; "
                f"PRAGMA user_version = {version + 1}; COMMIT;"
            )
    except sqlite3.Error as error:
        raise DataError(f"Cannot open {path}: {error}.") from None
    return database


def _inspect(path: Path) -> None:
    """Refuse a file that is damaged, foreign or too new, without writing to it."""
    try:
        with closing(_read_only(path, live=Path(f"{path}-wal").exists())) as database:
            version, owner = _pragma(database, "user_version"), _pragma(database, "application_id")
            empty = not database.execute("SELECT 1 FROM sqlite_schema").fetchone()
            if version > SCHEMA_VERSION:
                raise DataError(
                    f"{path} is from a newer Cardnight (data version {version}; this one reads "
                    f"{SCHEMA_VERSION}). Upgrade Cardnight. The file has not been changed."
                )
            if owner != _APPLICATION_ID and not empty:
                raise DataError(f"{path} is not Cardnight's. It has not been changed.")
            if path.stat().st_size <= _CHECKED_UP_TO_BYTES:
                finding = database.execute("PRAGMA quick_check(1)").fetchone()[0]
                if finding != "ok":
                    raise sqlite3.DatabaseError(finding.splitlines()[-1])
    except sqlite3.OperationalError as error:
        raise DataError(f"Cannot read {path}: {error}.") from None
    except sqlite3.DatabaseError as error:
        raise DataError(
            f"{path} is damaged ({error}). It has not been changed. Use a backup with --data, or "
            "move the folder away to start afresh."
        ) from None


def _read_only(path: Path, *, live: bool) -> sqlite3.Connection:
    # With no log beside it the file is whole, and reading it as immutable creates no other files.
    mode = "mode=ro" if live else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])
