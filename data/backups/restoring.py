"""Putting a copy in the database's place.

The new file is made ready under another name, and takes the old one's place in one step. So whenever this is
interrupted, the database is either the old one, whole, or the new one with every deletion applied.
"""

import shutil
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from core.settings.declaration import Values
from data.backups.catalogue import Catalogue
from data.backups.copies import REPLACED, SQLITE_ENDINGS, back_up, dated, origins_of
from data.database import RESHARDING, upgrade
from data.deletions.applying import clean_file
from data.deletions.ledger import Ledger
from data.deletions.recording import known_deletions
from data.files.atomic import replacing
from data.files.errors import DatabaseFileError, InUseError, explained, is_busy, is_damage
from data.files.inspection import sound_version
from data.files.lock import beside, held
from data.files.party import mark_as_party, require_kind


def restore(
    copy: Path | None,
    database: Path,
    config: Values | None = None,
    related: Iterable[Path] = (),
    *,
    party: bool = False,
) -> Path | None:
    """Without a copy, the database starts afresh. Returns where the one that it replaces was put.

    The deletions of the `related` databases are applied too.
    """
    version = _restorable_version(copy, database) if copy else 0
    if copy:
        require_kind(copy, party=party)
    path = database.resolve()
    with held(database), explained(database, "cannot be restored"):
        sources = [database, *related, *([copy, *origins_of(copy)] if copy else [])]
        ledger = known_deletions(sources).add_to(path)
        with replacing(path) as scratch:
            if copy and beside(copy, "wal").exists():
                back_up(copy, scratch)  # A file that was copied by hand has its last moves in its log.
            elif copy:
                shutil.copyfile(copy, scratch)
            upgrade(scratch, version)
            if party:
                mark_as_party(scratch)
            _drop_sessions_invitations_and_notes(scratch)
            clean_file(scratch, ledger, config or {})
            Ledger.of(scratch).add_to(path)
            replaced = _copy_aside(path)
            _fold_in_log(path)
        catalogue = Catalogue.of(database)
        catalogue.supersede(catalogue.copies(), time.time())
        catalogue.save()
        beside(path, RESHARDING).unlink(missing_ok=True)
    return replaced


def _restorable_version(copy: Path, database: Path) -> int:
    if not copy.is_file():
        raise DatabaseFileError(copy, "there is no such file")
    if copy.resolve() == database.resolve():
        raise DatabaseFileError(copy, "is the database itself. Name a backup of it.")
    if not (version := sound_version(copy)):
        raise DatabaseFileError(copy, "is empty, and no backup")
    return version


def _drop_sessions_invitations_and_notes(path: Path) -> None:
    """The list of deletions cannot say which of these must go.

    A session or a note may name someone who never played, and so has no key by which to be forgotten. An
    invitation may have been withdrawn since the copy was made.
    """
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            PRAGMA secure_delete = ON;
            DELETE FROM live_sessions;
            DELETE FROM invitations;
            UPDATE tables SET state = CAST(json_remove(CAST(state AS TEXT), '$.notes') AS BLOB)
            WHERE json_valid(CAST(state AS TEXT));
        """)


def _copy_aside(path: Path) -> Path | None:
    """Copies the database byte for byte and with its log, since it may be damaged."""
    if not path.exists() or not (path.stat().st_size or beside(path, "wal").exists()):
        return None
    aside = dated(path, REPLACED)
    for ending in ("", "-wal", "-journal"):
        if (file := Path(f"{path}{ending}")).exists():
            with replacing(Path(f"{aside}{ending}")) as scratch:
                shutil.copyfile(file, scratch)
    return aside


def _fold_in_log(path: Path) -> None:
    """SQLite would play the old file's log into the new one, and merely deleting it would lose the last moves."""
    if path.exists():
        try:
            with closing(sqlite3.connect(path, timeout=0)) as connection:
                connection.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.DatabaseError as error:
            if is_busy(error):
                raise InUseError(path, "is open in another program. Close that, and try again.") from None
            if not is_damage(error):
                raise
    for ending in SQLITE_ENDINGS:
        Path(f"{path}{ending}").unlink(missing_ok=True)
