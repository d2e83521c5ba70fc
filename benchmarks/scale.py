"""20,000 open tables beside 2,000, each in a server of its own: start-up, memory, and the time of a move.

Run it with `python -m benchmarks.scale`. It needs 3 GB of memory.
"""

import argparse
import asyncio
import math
import sys
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.live import PATIENT_TIMERS
from benchmarks.press import PAUSE, milliseconds
from benchmarks.tables_in_play import KINDS, dealing, open_tables, opened
from benchmarks.verdict import verdict
from data.store import SqliteStore
from tests.wire.party import Party, turn_of
from tests.wire.processes import Bot, standin
from tests.wire.standin.gateway import GUILDS_PER_SHARD

MOST_TIMES_SLOWER = 1.5
PARTIES = 100
"""They take turns, so that a reveal's pause is over when its table is next."""


@dataclass
class Run:
    tables: int
    bot: Bot
    start_up: float
    parties: list[Party]
    moves: list[float] = field(default_factory=list)
    turns: dict[int, int] = field(default_factory=dict)
    """By channel, the last that was played."""

    async def move(self, number: int) -> None:
        party = self.parties[number % PARTIES]
        move = await party.pick_as_dealt(await party.table(after=self.turns.get(party.channel, 0)))
        self.turns[party.channel] = turn_of(move.message)
        await asyncio.sleep(PAUSE)
        self.moves.append(milliseconds(await move.press_unrefused()))


async def start(stack: AsyncExitStack, folder: Path, tables: int) -> Run:
    """The bot starts on a database that has all these tables in play."""
    discord = await stack.enter_async_context(standin(tables))
    bot = await stack.enter_async_context(Bot.dobbeltafel(discord, folder, config=PATIENT_TIMERS))
    async with opened(bot.database) as database, dealing(SqliteStore(database)) as dealer:
        await open_tables(dealer, tables)
    began = time.perf_counter()
    await bot.start(shards=math.ceil(tables / GUILDS_PER_SHARD), patience=300)
    await bot.logs(f"{tables} server(s), {tables} table(s) in play", patience=300)
    start_up = time.perf_counter() - began
    parties = [Party(discord, KINDS[n % 2], n * tables // PARTIES, size=6) for n in range(PARTIES)]
    await asyncio.gather(*(party.start() for party in parties))
    return Run(tables, bot, start_up, parties)


async def measure(folder: Path, tables: int, moves: int) -> dict[str, bool]:
    async with AsyncExitStack() as stack:
        runs = few, many = [await start(stack, folder / str(n), n) for n in (tables // 10, tables)]
        for number in range(moves):  # Taking turns, so that a noisy moment falls on both alike.
            for run in runs:
                await run.move(number)
        print(f"{'open tables':>12}{'start-up':>12}{'memory':>12}{'a move, median':>17}")
        for run in runs:
            assert run.bot.faults == [], run.bot.log
            figures = f"{run.start_up:10.1f} s{run.bot.peak_megabytes:9,.0f} MB{median(run.moves):14.2f} ms"
            print(f"{run.tables:12,}{figures}")
        return {
            f"a move within {MOST_TIMES_SLOWER}x": median(many.moves)
            <= MOST_TIMES_SLOWER * median(few.moves),
            "memory no worse than linear": many.bot.peak_megabytes <= 10 * few.bot.peak_megabytes,
            "start-up no worse than linear": many.start_up <= 10 * few.start_up,
        }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20_000, help="the other bot gets a tenth of them")
    parser.add_argument("--moves", type=int, default=400)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        return verdict(asyncio.run(measure(Path(folder), options.tables, options.moves)))


if __name__ == "__main__":
    sys.exit(main())
