"""1,000 live tables in one process, a move every ten seconds each, beside a bare discord.py bot.

Each table has six players and a server of its own; half play Perudo, with every cup open, and half Aapje.
Rate limits are off: `benchmarks.requests` says how many tables those allow.
Run it with `python -m benchmarks.load`.
"""

import argparse
import asyncio
import math
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.delays import Turn
from benchmarks.live import (
    PACE,
    Figures,
    LiveTable,
    measure,
    measure_ours,
    p99,
    report,
)
from benchmarks.verdict import verdict
from tests.wire.people import Person, controls
from tests.wire.processes import Bot, Discord, standin

P99_MS, NEXT_CUP_MS, SLOWEST_MS, MEGABYTES = 100, 1000, 3000, 300

Press = Callable[[], Awaitable[None]]


class Counter:
    """The bare bot's message."""

    def __init__(self, discord: Discord, server: int) -> None:
        self._person = Person(discord, server)
        self.turns: list[Turn] = []

    async def open(self) -> None:
        self._message = (await self._person.command("count")).shown or {}

    async def move(self) -> None:
        person, message = self._person, self._message
        answer = await person.press(message, controls(message)[0])
        took = math.inf if answer.shown_after is None else answer.shown_after
        self.turns.append(Turn(person.channel, 0, message["id"], (), person.id, "count", answer.began, took))


async def measure_bare(folder: Path, tables: int, seconds: float) -> Figures:
    async with standin(tables) as discord, Bot(discord, folder, "tests.wire.bare_bot") as bot:
        return await measure(bot, [Counter(discord, server) for server in range(tables)], seconds)


def either_game(discord: Discord, server: int) -> LiveTable:
    return LiveTable(discord, ("perudo", "aapje")[server % 2], server)


async def seat_at_table(discord: Discord, server: int) -> Press:
    table = either_game(discord, server)
    await table.open()
    return table.move


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=40)
    parser.add_argument("--no-baseline", action="store_true", help="leave out the bare bot")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        if not arguments.no_baseline:
            report(asyncio.run(measure_bare(Path(folder, "bare"), arguments.tables, PACE)), "The bare bot")
        ours = asyncio.run(
            measure_ours(Path(folder, "ours"), either_game, arguments.tables, arguments.seconds)
        )
    report(ours)
    found = ours.delays
    return verdict(
        {
            f"answers under {P99_MS} ms at p99": p99(found.answers) < P99_MS,
            f"the next player's cup always within {NEXT_CUP_MS} ms": max(found.next_cup) <= NEXT_CUP_MS,
            f"no answer or picture over {SLOWEST_MS} ms": max(found.answers + found.pictures) <= SLOWEST_MS,
            f"under {MEGABYTES} MB": ours.megabytes < MEGABYTES,
        }
    )


if __name__ == "__main__":
    sys.exit(main())
