"""A move that cannot be stored is refused and did not happen, and neither did those that shared its commit."""

import asyncio
import sqlite3

import pytest

from core.refusal import Reason, Refused
from tests.data.evening import evening, rows

GUILDS = range(10, 100, 10)


@pytest.fixture
async def night(tmp_path):
    async with evening(tmp_path / "tables.sqlite3") as night:
        for guild in GUILDS:
            await night.start("aapje", guild)
        yield night


async def everyone_moves(night):
    return await asyncio.gather(*(night.play(guild) for guild in GUILDS), return_exceptions=True)


def not_stored(outcome):
    return isinstance(outcome, Refused) and outcome.reason is Reason.NOT_STORED


async def test_a_full_disk_refuses_all_moves_of_the_commit_and_play_resumes_with_room(night, caplog):
    connection, told = night.database.writer.connection, []
    night.dealer.listeners.append(told.append)
    # SQLite's own limit gives the error of a full disk. The trigger makes sure that one move needs a new page.
    await connection.executescript(
        f"""CREATE TABLE ballast (weight);
        CREATE TEMP TRIGGER heavy AFTER INSERT ON moves WHEN new.guild = {GUILDS[4]}
        BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END;
        PRAGMA max_page_count = 1;"""
    )
    stored, views = rows(night.database.path), night.dealer.views()

    assert all(map(not_stored, await everyone_moves(night)))
    assert (rows(night.database.path), night.dealer.views(), told) == (stored, views, [])
    assert "disk is full" in caplog.text

    await connection.execute_fetchall("PRAGMA max_page_count = 100000")
    assert await everyone_moves(night) == [None] * len(GUILDS)
    assert len(rows(night.database.path)["moves"]) == len(GUILDS)


async def test_a_commit_that_fails_leaves_nothing_for_the_next_one_to_store(night, monkeypatch):
    async def fail():
        raise sqlite3.OperationalError("disk I/O error")

    views = night.dealer.views()
    with monkeypatch.context() as patch:
        patch.setattr(night.database.writer.connection, "commit", fail)
        assert all(map(not_stored, await everyone_moves(night)))
    assert night.dealer.views() == views

    await night.play(GUILDS[0])
    assert [guild for guild, *_ in rows(night.database.path)["moves"]] == [GUILDS[0]]


async def test_a_move_that_cannot_be_stored_for_a_fault_of_its_own_is_the_only_one_refused(night):
    await night.database.writer.connection.execute(
        f"CREATE TEMP TRIGGER bug BEFORE UPDATE ON tables WHEN new.guild = {GUILDS[4]}"
        " BEGIN SELECT raise(ABORT, 'a bug'); END"
    )
    outcomes = await everyone_moves(night)
    assert not_stored(outcomes.pop(4)) and not any(outcomes)
    assert [guild for guild, *_ in rows(night.database.path)["moves"]] == [
        g for g in GUILDS if g != GUILDS[4]
    ]
