"""A database's copies: making one while games run, what they are called, and where they lie."""

import itertools
import re
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from data.files.atomic import replacing
from data.files.errors import DatabaseFileError, explained
from data.files.inspection import address, sound_version, version_of

DAILY, BY_HAND, REPLACED, BEFORE_UPGRADE = "daily", "backup", "replaced", "version"
FOLDER = "backups"
TIME_FORMAT = "%Y%m%d-%H%M%S"
SQLITE_ENDINGS = ("-wal", "-shm", "-journal")
"""How the names end of the files that SQLite keeps beside a database."""

_NAME = re.compile(
    rf"(?P<stem>.+)-(?P<label>{DAILY}|{BY_HAND}|{REPLACED}|{BEFORE_UPGRADE}-\d+)"
    r"-(?P<time>\d{8}-\d{6})(?:_\d+)?(?P<suffix>\.[^.]+)?"
)


@dataclass(frozen=True, slots=True)
class Copy:
    path: Path
    database_name: str
    label: str
    made_at: float
    """The time in its name, which survives being copied to another computer."""

    @classmethod
    def named(cls, path: Path) -> Self | None:
        if not (name := _NAME.fullmatch(path.name)):
            return None
        try:
            made = datetime.strptime(name["time"], TIME_FORMAT).replace(tzinfo=UTC)
        except ValueError:
            return None
        return cls(path, name["stem"] + (name["suffix"] or ""), name["label"], made.timestamp())

    def remove(self) -> None:
        """The copy itself goes last, so that an interrupted removal is found and finished."""
        for ending in (*SQLITE_ENDINGS, "-resharding", ""):
            Path(f"{self.path}{ending}").unlink(missing_ok=True)


def back_up(path: Path, copy: Path) -> None:
    """Copies the database as it is at one moment. The copy appears whole and checked, or not at all."""
    if not path.is_file():
        raise DatabaseFileError(path, "does not exist, so there is nothing to back up")
    if copy.exists():
        raise DatabaseFileError(copy, "exists already, and a backup overwrites nothing")
    with explained(path, f"cannot be copied to {copy}"), replacing(copy) as scratch:
        with closing(sqlite3.connect(address(path), uri=True)) as connection:
            if not version_of(connection, path):
                raise DatabaseFileError(path, "is empty, so there is nothing to back up")
            # Unlike a copy of the pages, this leaves out what was deleted.
            connection.execute("VACUUM INTO ?", (str(scratch),))
        sound_version(scratch)


def dated(path: Path, label: str, folder: Path | None = None) -> Path:
    """A name that is not taken, such as `dobbeltafel-backup-20260306-200000.sqlite3`. The time is UTC."""
    stem = f"{path.stem}-{label}-{time.strftime(TIME_FORMAT, time.gmtime(time.time()))}"
    endings = itertools.chain([""], (f"_{number}" for number in itertools.count(2)))
    names = ((folder or path.parent) / f"{stem}{ending}{path.suffix}" for ending in endings)
    return next(name for name in names if not name.exists())


def folders_of(database: Path) -> set[Path]:
    """Where its copies are put. If it is a link, also beside the file that the link leads to."""
    parents = (database.parent.resolve(), database.resolve().parent)
    return {*parents, *(parent / FOLDER for parent in parents)}


def copies_of(database: Path) -> list[Copy]:
    """The copies in the usual places, the newest first."""
    names = {database.name, database.resolve().name}
    found = (Copy.named(file) for folder in folders_of(database) for file in folder.glob("*"))
    own = (copy for copy in found if copy and copy.database_name in names)
    return sorted(own, key=lambda copy: (copy.made_at, copy.path), reverse=True)


def last_backup(database: Path) -> Copy | None:
    """The newest of the daily ones, and of those that `dobbeltafel backup` put in a usual place."""
    return next((copy for copy in copies_of(database) if copy.label in (DAILY, BY_HAND)), None)


def origins_of(path: Path) -> list[Path]:
    """The paths at which the database of this copy may be, going by the copy's name."""
    copy = Copy.named(path := path.resolve())
    folders = [path.parent, path.parent.parent] if path.parent.name == FOLDER else [path.parent]
    return [folder / copy.database_name for folder in folders] if copy else []
