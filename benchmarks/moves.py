"""Durable moves from 200 tables at once: group commit beside a commit per move, at the same durability.

Run it with `python -m benchmarks.moves`. It has no target, because the difference depends mostly on the disk.
"""

import argparse
import asyncio
import gc
import os
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from benchmarks.tables_in_play import add_folder_option, dealing, open_tables, opened, scratch
from core.commands.facts import Change
from data.store import SqliteStore
from data.writer import Job, Writer

TABLES = 200

Step = Callable[[], Awaitable[None]]


class CommitEach(Writer):
    """The same writer on the same connection, but with one trip to SQLite's thread and one commit for each move."""

    def __init__(self, idle: Writer) -> None:
        vars(self).update(vars(idle))

    async def _commit(self, jobs: list[Job]) -> None:
        for job in jobs:
            await super()._commit([job])


class Recorder(SqliteStore):
    changes: dict[int, list[Change]]

    async def save(self, change: Change) -> None:
        self.changes[change.guild].append(change)
        await super().save(change)


@dataclass(frozen=True, slots=True)
class Run:
    per_second: float
    p99: float


async def race(tables: Sequence[Sequence[Step]]) -> Run:
    """Each table makes its next move as soon as the last is durable."""
    waits: list[float] = []

    async def play(steps: Sequence[Step]) -> None:
        for step in steps:
            pressed = perf_counter()
            await step()
            waits.append(perf_counter() - pressed)

    began = perf_counter()
    await asyncio.gather(*map(play, tables))
    return Run(len(waits) / (perf_counter() - began), quantiles(waits, n=100)[-1])


async def through_the_dealer(path: Path, writer: type[Writer], moves: int) -> Run:
    async with opened(path) as database, dealing(SqliteStore(database)) as dealer:
        tables, chance = await open_tables(dealer, TABLES), random.Random(1)
        if writer is CommitEach:
            database.writer = CommitEach(database.writer)
        return await race([[partial(table.move, chance)] * moves for table in tables])


async def record(path: Path, moves: int) -> list[list[Change]]:
    """What the dealer hands to its store for each table, from the lobby on."""
    async with opened(path) as database:
        recorder = Recorder(database)
        recorder.changes = defaultdict(list)
        async with dealing(recorder) as dealer:
            tables, chance = await open_tables(dealer, TABLES), random.Random(1)
            await race([[partial(table.move, chance)] * moves for table in tables])
    return list(recorder.changes.values())


async def at_the_store(recorded: list[list[Change]], path: Path, writer: type[Writer], moves: int) -> Run:
    async with opened(path) as database:
        store = SqliteStore(database)
        saves = [[partial(store.save, change) for change in changes] for changes in recorded]
        await race([table[:-moves] for table in saves])
        if writer is CommitEach:
            database.writer = CommitEach(database.writer)
        return await race([table[-moves:] for table in saves])


def fsync_seconds(path: Path) -> float:
    times = []
    with path.open("wb", buffering=0) as file:
        for _ in range(200):
            file.write(bytes(4096))
            began = perf_counter()
            os.fsync(file.fileno())
            times.append(perf_counter() - began)
    return median(times)


async def measure(folder: Path, moves: int, runs: int) -> None:
    print(f"{TABLES} tables, half Perudo and half Aapje, {moves} moves each; the median of {runs} runs")
    print(f"Appending 4 KB and syncing it takes {1000 * fsync_seconds(folder / 'probe'):.2f} ms on this disk")
    print(f"{'':40}{'moves/s':>9}{'p99':>11}")
    recorded = await record(folder / "recorded.sqlite3", moves)
    gc.freeze()  # The recording is the benchmark's, and neither way should pay for walking it.
    for place, way in (
        ("at the store", partial(at_the_store, recorded)),
        ("through the dealer", through_the_dealer),
    ):
        results: dict[type[Writer], list[Run]] = {CommitEach: [], Writer: []}
        # Taking turns, so that a noisy moment falls on both alike.
        for _ in range(runs):
            for writer, done in results.items():
                with scratch(folder) as fresh:
                    done.append(await way(fresh / "moves.sqlite3", writer, moves))
        for writer, name in ((CommitEach, "a commit per move"), (Writer, "group commit")):
            speed = median(run.per_second for run in results[writer])
            p99 = median(run.p99 for run in results[writer])
            print(f"{f'{place}, {name}':40}{speed:9,.0f}{1000 * p99:8.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=20, help="at each table")
    parser.add_argument("--runs", type=int, default=7)
    add_folder_option(parser)
    options = parser.parse_args()
    with scratch(options.folder) as folder:
        asyncio.run(measure(folder, max(options.moves, 1), max(options.runs, 1)))


if __name__ == "__main__":
    main()
