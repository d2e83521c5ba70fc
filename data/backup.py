"""Copying a database while games run, and putting a copy back."""

import itertools
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from data.errors import DatabaseFileError, explained
from data.inspection import address, sound_version, version_of
from data.lock import beside, held

OWNER_ONLY = 0o600
"""A database holds the dice under the cups."""
TIME_FORMAT = "%Y%m%d-%H%M%S"
SCRATCH_PREFIX = ".unfinished-"


def dated(path: Path, label: str, folder: Path | None = None) -> Path:
    """A name that is not taken, such as `dobbeltafel-backup-20260306-200000.sqlite3`. The time is UTC."""
    stem = f"{path.stem}-{label}-{time.strftime(TIME_FORMAT, time.gmtime(time.time()))}"
    endings = itertools.chain([""], (f"_{number}" for number in itertools.count(2)))
    names = ((folder or path.parent) / f"{stem}{ending}{path.suffix}" for ending in endings)
    return next(name for name in names if not name.exists())


def back_up(path: Path, copy: Path) -> None:
    """The database as it was at one moment. The copy appears whole and checked, or not at all."""
    if not path.is_file():
        raise DatabaseFileError(path, "does not exist, so there is nothing to back up")
    if copy.exists():
        raise DatabaseFileError(copy, "exists already, and a backup overwrites nothing")
    with explained(path, f"cannot be copied to {copy}"), _scratch_for(copy) as scratch:
        with closing(sqlite3.connect(address(path), uri=True)) as connection:
            if not version_of(connection, path):
                raise DatabaseFileError(path, "is empty, so there is nothing to back up")
            # Unlike a copy of the pages, this leaves out what was deleted.
            connection.execute("VACUUM INTO ?", (str(scratch),))
        sound_version(scratch)
        _flush(scratch)
        _rename(scratch, copy)


def restore(copy: Path, path: Path) -> Path | None:
    """Returns where the database that it replaces was put."""
    if not copy.is_file():
        raise DatabaseFileError(copy, "there is no such file")
    if copy.resolve() == path.resolve():
        raise DatabaseFileError(copy, "is the database itself. Name a backup of it.")
    if not sound_version(copy):
        raise DatabaseFileError(copy, "is empty, and no backup")
    with held(path), explained(path, "cannot be restored"), _scratch_for(path.resolve()) as scratch:
        if beside(copy, "wal").exists():
            back_up(copy, scratch)  # A file copied by hand has its last moves in its log.
        else:
            shutil.copyfile(copy, scratch)
            _flush(scratch)
        replaced = _set_aside(path.resolve())
        _rename(scratch, path.resolve())
    return replaced


def _set_aside(path: Path) -> Path | None:
    """With its log, which SQLite would otherwise play into the restored file."""
    aside = dated(path, "replaced")
    for ending in ("", "-wal", "-shm", "-journal", "-resharding"):
        if (file := Path(f"{path}{ending}")).exists():
            file.rename(f"{aside}{ending}")
    return aside if aside.exists() else None


@contextmanager
def _scratch_for(path: Path) -> Iterator[Path]:
    """On the same disk, so that renaming it is one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=path.parent) as folder:
        yield Path(folder) / path.name


def _flush(file: Path) -> None:
    file.chmod(OWNER_ONLY)
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


def _rename(file: Path, to: Path) -> None:
    file.replace(to)
    if os.name == "posix":
        folder = os.open(to.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
