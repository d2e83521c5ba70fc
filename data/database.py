"""Opening the SQLite file, and the connections to it."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any, Self

import aiosqlite

from data import schema
from data.backup import OWNER_ONLY, back_up, dated
from data.errors import DatabaseFileError, explained
from data.inspection import address, sound_version
from data.lock import beside, held
from data.writer import Writer

log = logging.getLogger(__name__)

DURABLE = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
"""Every commit reaches the disk before it returns. Only macOS needs the last, or heeds it."""

DISCREET = "PRAGMA secure_delete = ON;"
"""What is deleted is overwritten, so that a forgotten name does not linger in a free page."""

RESHARDING = "resharding"


class Database:
    """One writer, one connection for quick reads, and a connection of its own for each long read."""

    def __init__(
        self, path: Path, writer: Writer, reader: aiosqlite.Connection, opened: AsyncExitStack
    ) -> None:
        self.path = path
        self.writer = writer
        self._reader = reader
        self._opened = opened

    @classmethod
    async def open(cls, path: Path) -> Self:
        """A file that is in use, damaged, foreign or too new raises `DatabaseFileError` and is left as it is."""
        async with AsyncExitStack() as opened:
            opened.enter_context(held(path))
            await asyncio.to_thread(make_ready, path)
            with explained(path, "cannot be opened"):
                writer = Writer(path)
                await opened.enter_async_context(writer.connection)
                await writer.connection.executescript(DURABLE + DISCREET)
                await writer.empty_log()  # A crash may have come between a deletion and this.
                reader = await opened.enter_async_context(_read_only(path))
            opened.push_async_callback(writer.drain)
            return cls(path, writer, reader, opened.pop_all())

    async def close(self) -> None:
        await self._opened.aclose()

    async def read(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        """For lookups by key. Moves wait for these, so anything slower belongs in a `snapshot`."""
        return list(await self._reader.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[aiosqlite.Connection]:
        """The database as it is at the first query, while games go on."""
        async with _read_only(self.path) as connection:
            await connection.execute("BEGIN")
            yield connection


def make_ready(path: Path) -> None:
    """All that a start does to the file. The caller holds its lock."""
    _migrate(path, require_usable(path))


def require_usable(path: Path) -> int:
    """Its version. It changes nothing."""
    if beside(path, RESHARDING).exists():
        raise DatabaseFileError(
            path, "a reshard of it did not finish. Give the same `dobbeltafel reshard` again."
        )
    return _writable_version(path)


def _writable_version(path: Path) -> int:
    version = sound_version(path)
    if path.exists() and not os.access(path, os.W_OK):
        raise DatabaseFileError(path, "this user may not write to it")
    return version


def bring_up_to_date(path: Path) -> None:
    _migrate(path, _writable_version(path))


def _migrate(path: Path, version: int) -> None:
    if version == len(schema.migrations()):
        return
    if version:
        back_up(path, copy := dated(path, f"version-{version}"))
        log.info("Updating the database. It was first copied to %s", copy)
    with explained(path, "cannot be brought up to date, and was left as it is"):
        if not path.exists():
            path.touch(OWNER_ONLY)
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(DURABLE + DISCREET)
            schema.migrate(connection, version)


def _read_only(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(address(path), uri=True)
