"""Files of stored data, made small enough to upload."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

import aiosqlite

from cogs.messages.upload import Upload
from data.stats import server_export
from render.text.stats.export import CsvFile, Line, zipped
from render.words import Words

LARGEST_UNZIPPED = 8 * 2**20
MOST_LINES = 100_000
"""The lines in one file. Zipped, they stay well within Discord's upload limit."""


@dataclass(frozen=True, slots=True)
class ExportFile:
    filename: str
    data: bytes
    lines: int


async def export(
    connection: aiosqlite.Connection, guild: int, dialect: str, zone: str, words: Words
) -> AsyncIterator[ExportFile]:
    """The files of the results, then those of the sips."""
    topics: dict[str, AsyncIterator[Sequence[Line]]] = {
        "results": server_export.results(connection, guild),
        "sips": server_export.sips(connection, guild),
    }
    for topic, batches in topics.items():
        name, number = f"dobbeltafel-{words(f'stats.export.{topic}')}", 1
        file = CsvFile(topic, dialect, zone, words)
        async for lines in batches:
            if file.lines >= MOST_LINES:
                yield ExportFile(f"{name}-{number}.csv", file.data, file.lines)
                file, number = CsvFile(topic, dialect, zone, words), number + 1
            file.add(lines)
        yield ExportFile(f"{name}-{number}.csv" if number > 1 else f"{name}.csv", file.data, file.lines)


async def upload(filename: str, data: bytes) -> Upload:
    if len(data) > LARGEST_UNZIPPED:
        filename, data = f"{filename}.zip", await asyncio.to_thread(zipped, filename, data)
    return Upload(data, filename)
