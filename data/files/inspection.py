"""Looking a file over before anything is written to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data import schema
from data.files.errors import DamagedError, DatabaseFileError, explained, is_damage
from data.files.lock import beside

_HEADER = b"SQLite format 3\0"


def address(path: Path, query: str = "mode=ro") -> str:
    return f"{path.resolve().as_uri()}?{query}"


def sound_version(path: Path) -> int:
    """The version of a sound database of ours, 0 if there is none yet. Nobody may be writing to it."""
    with explained(path, "cannot be read"):
        if not path.exists() or not path.stat().st_size:
            return 0
        with path.open("rb") as file:
            if file.read(len(_HEADER)) != _HEADER:
                raise _damaged(path, "it is no SQLite database, or its start is lost")
        try:
            with closing(at_rest(path)) as connection:
                version = version_of(connection, path)
                _check_pages_and_tables(connection, path, version)
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise _damaged(path, str(error)) from error
            raise
    return version


def is_sound(path: Path) -> bool:
    """A file that cannot be judged, such as one from a newer version, raises `DatabaseFileError`."""
    try:
        return bool(sound_version(path))
    except DamagedError:
        return False


def at_rest(path: Path) -> sqlite3.Connection:
    """A connection that leaves no trace, to a file that nobody is writing to."""
    if beside(path, "journal").exists():
        # A commit was cut short. Only a connection that may write can undo it.
        return sqlite3.connect(address(path, "mode=rw"), uri=True)
    return sqlite3.connect(traceless_address(path), uri=True)


def traceless_address(path: Path) -> str:
    """Opening it makes neither the file, nor a log beside it."""
    return address(path, "mode=ro" if beside(path, "wal").exists() else "mode=ro&immutable=1")


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    [(application, version, objects)] = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    )
    if not (application or version or objects):
        return 0
    if application != schema.APPLICATION_ID or version < 1:
        raise DatabaseFileError(
            path,
            "is another program's database, and was left as it is. Name another file under [bot] database.",
        )
    if version > (newest := len(schema.migrations())):
        raise DatabaseFileError(
            path,
            f"is from a newer version of Dobbeltafel (database version {version}; this one knows up to {newest}), "
            "and was left as it is. Update Dobbeltafel, or restore the backup that the newer one made.",
        )
    return int(version)


def _check_pages_and_tables(connection: sqlite3.Connection, path: Path, version: int) -> None:
    [(verdict,)] = connection.execute("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise _damaged(path, verdict.splitlines()[-1])
    found = schema.columns(connection)
    for table, columns in schema.columns_at(version).items():
        if not set(columns) <= set(found.get(table, ())):
            raise _damaged(path, f"the table {table} is missing or has lost a column")


def _damaged(path: Path, how: str) -> DamagedError:
    return DamagedError(
        path,
        f"is damaged ({how}), and was left as it is. `dobbeltafel restore BACKUP` puts a backup in its place.",
    )
