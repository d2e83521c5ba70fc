"""The backups that the bot makes by itself, in `backups/` beside the database."""

import asyncio
import logging
import re
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

from data.backup import SCRATCH_PREFIX, TIME_FORMAT, back_up, dated
from data.errors import DatabaseFileError

log = logging.getLogger(__name__)

DAY = 86400
LOOK_EVERY = 600
"""Seconds. A sleep until the next is due would run on for as long as a laptop was shut."""
DAILY, BY_HAND = "daily", "backup"


async def keep_backing_up(database: Path, copies: int) -> None:
    while copies:
        try:
            await asyncio.to_thread(back_up_if_due, database, copies)
        except (DatabaseFileError, OSError) as error:
            log.error("The daily backup failed, and will be tried again: %s", error)
        await asyncio.sleep(LOOK_EVERY)


def back_up_if_due(database: Path, copies: int) -> None:
    """Old copies go only after a new one was made. A copy that somebody made by hand is never removed."""
    folder, now = database.parent / "backups", time.time()
    earlier = _copies(database, folder, DAILY)
    if any(abs(now - made) < DAY for made in earlier.values()):
        return
    back_up(database, copy := dated(database, DAILY, folder))
    log.info("Backed up the database to %s", copy)
    for old in sorted(earlier, key=earlier.__getitem__, reverse=True)[copies - 1 :]:
        old.unlink()
    for scratch in folder.glob(f"{SCRATCH_PREFIX}*"):
        if now - scratch.stat().st_mtime > DAY:  # Left by a crash, and it holds names too.
            shutil.rmtree(scratch)


def last_backup(database: Path) -> tuple[Path, float] | None:
    """The newest of the daily ones, and of those that `dobbeltafel backup` put in a usual place."""
    folders = (database.parent, database.parent / "backups")
    found = (_copies(database, folder, label) for folder in folders for label in (DAILY, BY_HAND))
    return max((copy for copies in found for copy in copies.items()), key=lambda copy: copy[1], default=None)


def _copies(database: Path, folder: Path, label: str) -> dict[Path, float]:
    """Each with the time in its name, which survives being copied to another computer."""
    stem, suffix = re.escape(database.stem), re.escape(database.suffix)
    name = re.compile(rf"{stem}-{label}-(\d{{8}}-\d{{6}})(?:_\d+)?{suffix}")
    return {
        file: datetime.strptime(match[1], TIME_FORMAT).replace(tzinfo=UTC).timestamp()
        for file in folder.glob("*")
        if (match := name.fullmatch(file.name))
    }
