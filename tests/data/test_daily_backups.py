import asyncio
import logging
import os
import time

import pytest

from data.daily_backups import DAY, back_up_if_due, keep_backing_up, last_backup
from data.inspection import sound_version
from tests.data.evening import guild_on, played_in


@pytest.fixture
async def database(tmp_path):
    await played_in(path := tmp_path / "[friday].sqlite3", guild_on(0))
    return path


@pytest.fixture
def later(monkeypatch):
    def move(seconds):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)

    return move


def copies(database):
    return sorted(file.name for file in database.with_name("backups").iterdir())


def test_it_makes_one_a_day_and_keeps_the_newest(database, later):
    made = []
    for _ in range(10):
        back_up_if_due(database, 3)
        made.append(last_backup(database)[0].name)
        later(DAY / 2)
    assert len(set(made)) == 5
    assert copies(database) == sorted(set(made))[-3:]
    assert sound_version(last_backup(database)[0]) == sound_version(database)


def test_it_removes_only_its_own_copies_and_what_a_crash_left(database, later):
    (folder := database.with_name("backups")).mkdir()
    others = ["[friday]-backup-20200101-000000.sqlite3", "b-daily-20200101-000000.sqlite3", "notes.txt"]
    for name in (*others, "[friday]-daily-20200101-000000.sqlite3"):
        (folder / name).touch()
    (folder / ".unfinished-x").mkdir()
    os.utime(folder / ".unfinished-x", (0, 0))
    back_up_if_due(database, 1)
    assert copies(database) == sorted([*others, last_backup(database)[0].name])


def test_a_clock_that_was_once_a_year_ahead_stops_no_backup(database, later):
    later(365 * DAY)
    back_up_if_due(database, 3)
    later(-365 * DAY)
    back_up_if_due(database, 3)
    assert len(copies(database)) == 2


async def test_a_backup_that_fails_is_logged_and_costs_no_old_copy(database, later, caplog):
    back_up_if_due(database, 1)
    before = copies(database)
    later(2 * DAY)
    database.write_text("damaged")
    working = asyncio.create_task(keep_backing_up(database, 1))
    while not any(record.levelno == logging.ERROR for record in caplog.records):
        assert not working.done()
        await asyncio.sleep(0.01)
    working.cancel()
    assert copies(database) == before


async def test_none_are_made_at_zero(database):
    await keep_backing_up(database, 0)
    assert last_backup(database) is None
