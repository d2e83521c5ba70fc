"""The daily backup, and the expiry of every copy that the bot makes by itself."""

import asyncio
import logging
import shutil
import time
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from data.backups.catalogue import Catalogue
from data.backups.copies import BY_HAND, DAILY, FOLDER, REPLACED, Copy, back_up, dated, folders_of
from data.backups.losses import holds_more
from data.deletions.ledger import Ledger
from data.files.atomic import SCRATCH_PREFIX
from data.files.errors import DatabaseFileError
from data.files.inspection import is_sound

log = logging.getLogger(__name__)

DAY = 86400
WEEK = 7 * DAY
LOOK_EVERY = 600
"""Seconds. A sleep until the next is due would run on for as long as a laptop was shut."""


async def keep_backing_up(database: Path, days: int) -> None:
    rotation, seconds_run = Rotation(database, days), 0
    while True:
        working = asyncio.get_running_loop().run_in_executor(None, rotation.do_what_is_due, seconds_run)
        try:
            await asyncio.shield(working)
        finally:
            # A thread cannot be cancelled, and the caller must hold the database's lock until it ends.
            await working
        await asyncio.sleep(seconds_run := LOOK_EVERY)


class Rotation:
    """A copy goes once it is `days` old and a newer daily one holds all of its history.

    With 0 days there are no daily copies. The others go after a week of running, if the database holds theirs.
    """

    def __init__(self, database: Path, days: int) -> None:
        self._database, self._days = database, days
        self._compared_in_vain: dict[Path, set[Path]] = defaultdict(set)
        """For each copy, the newer files that lack some of its history. Comparing is too slow to repeat."""

    def do_what_is_due(self, seconds_run: float) -> None:
        """Takes the seconds that the bot has run since the previous call."""
        try:
            self._remove_scratch_folders()
            self._back_up()
        except (DatabaseFileError, OSError) as error:
            log.error("The daily backup failed, and will be tried again: %s", error)
        try:
            self._expire(seconds_run)
        except (DatabaseFileError, OSError) as error:
            log.error("Old copies of the database could not be removed: %s", error)

    def _remove_scratch_folders(self) -> None:
        """A crash leaves these folders behind, and they hold names too. One younger than a day may be in use."""
        for folder in folders_of(self._database):
            for scratch in folder.glob(f"{SCRATCH_PREFIX}*"):
                with suppress(OSError):
                    if _age(scratch.stat().st_mtime) > DAY:
                        shutil.rmtree(scratch)

    def _back_up(self) -> None:
        if self._days and all(_age(copy.made_at) >= DAY for copy in _dailies(Catalogue.of(self._database))):
            back_up(self._database, copy := dated(self._database, DAILY, self._database.parent / FOLDER))
            log.info("Backed up the database to %s", copy)

    def _expire(self, seconds_run: float) -> None:
        catalogue = Catalogue.of(self._database)
        own = [copy for copy in catalogue.copies() if copy.label != BY_HAND]
        if own and seconds_run and not self._days:
            catalogue.seconds_run = {c.path: catalogue.seconds_run.get(c.path, 0) + seconds_run for c in own}
            catalogue.save()
        for copy in own:
            try:
                if self._has_expired(copy, catalogue):
                    copy.remove()
                    log.info("Removed the old copy %s", copy.path)
            except (DatabaseFileError, OSError) as error:
                log.error("An old copy of the database could not be removed: %s", error)

    def _has_expired(self, copy: Copy, catalogue: Catalogue) -> bool:
        lifetime = self._days * DAY or WEEK
        age = _age(copy.made_at) if self._days else catalogue.seconds_run.get(copy.path, 0)
        if age < lifetime:
            return False
        # What the host has given up on purpose is still kept for one lifetime, in case they regret it.
        given_up_at = copy.made_at if copy.label == REPLACED else catalogue.superseded.get(copy.path)
        if given_up_at is not None and _age(given_up_at) >= lifetime:
            return any(self._newer_files(copy, catalogue))
        compared = False
        for newer in self._newer_files(copy, catalogue, self._compared_in_vain[copy.path]):
            if not holds_more(copy.path, newer, Ledger.of(self._database)):
                return True
            self._compared_in_vain[copy.path].add(newer)
            compared = True
        if compared and given_up_at is None:
            log.error(
                "%s holds history that the database has lost, so it is kept. Restore it, or delete it.",
                copy.path,
            )
        return False

    def _newer_files(
        self, copy: Copy, catalogue: Catalogue, skipped: Collection[Path] = ()
    ) -> Iterator[Path]:
        """The sound files that could take this copy's place."""
        if not self._days:
            return iter({self._database}.difference(skipped))
        now = time.time()
        newer = (
            each.path for each in _dailies(catalogue) if abs(now - each.made_at) < abs(now - copy.made_at)
        )
        return (path for path in newer if path not in skipped and is_sound(path))


def _dailies(catalogue: Catalogue) -> list[Copy]:
    """The daily copies of the database that runs now."""
    return [
        copy for copy in catalogue.copies() if copy.label == DAILY and copy.path not in catalogue.superseded
    ]


def _age(moment: float) -> float:
    """A clock that was once far ahead must stop neither the backups nor their expiry."""
    return abs(time.time() - moment)
