"""Opening the SQLite file, and the connections to it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from data.schema import migrate
from data.writer import Writer


class Database:
    """One writer, one connection for quick reads, and a connection of its own for each long read."""

    def __init__(
        self, path: Path, writer: Writer, reader: aiosqlite.Connection, closing: AsyncExitStack
    ) -> None:
        self.path = path
        self.writer = writer
        self._reader = reader
        self._closing = closing

    @classmethod
    async def open(cls, path: Path) -> Self:
        path.parent.mkdir(parents=True, exist_ok=True)
        async with AsyncExitStack() as closing:
            connection = await closing.enter_async_context(aiosqlite.connect(path))
            await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
            [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
            await migrate(connection, version)
            reader = await closing.enter_async_context(_read_only(path))
            writer = Writer(connection)
            closing.push_async_callback(writer.drain)
            return cls(path, writer, reader, closing.pop_all())

    async def close(self) -> None:
        await self._closing.aclose()

    async def read(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        """For lookups by key. Moves wait for these, so anything slower belongs in a `snapshot`."""
        return list(await self._reader.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[aiosqlite.Connection]:
        """The database as it is at the first query, while games go on."""
        async with _read_only(self.path) as connection:
            await connection.execute("BEGIN")
            yield connection


def _read_only(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
