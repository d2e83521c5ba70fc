"""One process for each database. Two would each deal from their own memory of the same tables."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from data.files.errors import DatabaseFileError, HeldError, explained, is_busy

LOCK_WAIT = 0.2
"""Seconds to wait for the lock, since `is_held` may have it for a moment."""


def beside(path: Path, ending: str) -> Path:
    """A file that belongs to this database, wherever a link to it stands."""
    return Path(f"{path.resolve()}-{ending}")


@contextmanager
def held(path: Path) -> Iterator[None]:
    """SQLite's own lock on an empty file: it works on every system, and dies with its process."""
    if path.is_dir():
        raise DatabaseFileError(path, "is a folder, and the database must be a file")
    with ExitStack() as stack:
        with explained(path, "its folder cannot be written to"):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(beside(path, "lock"), timeout=LOCK_WAIT)))
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
            except sqlite3.OperationalError as error:
                if not is_busy(error):
                    raise
                raise HeldError(
                    path, "is in use by another Dobbeltafel. Stop that one, or give each its own database."
                ) from None
        yield


def is_held(path: Path) -> bool:
    """Whether another process holds the lock. Asking makes no file, and does not hinder others who ask."""
    read_only = f"{beside(path, 'lock').as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(read_only, timeout=0, uri=True)) as lock:
            lock.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.OperationalError as error:
        return is_busy(error)
    return False
