"""What stops work on a database file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class DatabaseFileError(Exception):
    """One line for the host: which file, what is the matter, and what to do."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")


class InUseError(DatabaseFileError):
    pass


@contextmanager
def explained(path: Path, what_failed: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise DatabaseFileError(
            path, f"{what_failed}: {getattr(error, 'strerror', None) or error}"
        ) from error
