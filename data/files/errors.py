"""What stops work on a database file."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class DatabaseFileError(Exception):
    """One line for the host: which file, what is the matter, and what to do."""

    def __init__(self, path: Path, cause: str) -> None:
        self.path = path
        super().__init__(f"{path}: {cause}")


class InUseError(DatabaseFileError):
    pass


class HeldError(InUseError):
    """Another Dobbeltafel holds the database's lock."""


class DamagedError(DatabaseFileError):
    pass


class EmptiedError(DatabaseFileError):
    """The database is missing or holds no history, and a backup does."""

    def __init__(self, path: Path, backup: Path, *, party: bool) -> None:
        self.backup = backup
        target = f"{'--party ' if party else ''}--database {_quoted(path)}"
        self.to_restore = f"dobbeltafel restore {_quoted(backup)} {target}"
        self.to_start_afresh = f"dobbeltafel restore --empty {target}"
        super().__init__(
            path,
            f"is missing or empty, but a backup of it is not. `{self.to_restore}` puts the newest one back. "
            f"To start afresh on purpose, run `{self.to_start_afresh}`.",
        )


def _quoted(path: Path) -> str:
    """In the quotes that every system's shell understands."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'


def is_damage(error: sqlite3.Error) -> bool:
    return _primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_busy(error: sqlite3.Error) -> bool:
    return _primary_code(error) == sqlite3.SQLITE_BUSY


def _primary_code(error: sqlite3.Error) -> int:
    """The higher bits of SQLite's extended code only add detail."""
    return error.sqlite_errorcode & 0xFF


@contextmanager
def explained(path: Path, what_failed: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise DatabaseFileError(path, f"{what_failed}: {cause}") from error
