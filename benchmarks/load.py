"""2,000 live tables in one process, a move every ten seconds each, beside a bare discord.py bot.

Each table has six players and a server of its own; half play Perudo and half Aapje. Rate limits are off:
`benchmarks.requests` says how many tables those allow.
Run it with `python -m benchmarks.load`.
"""

import argparse
import asyncio
import gc
import math
import os
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.verdict import verdict
from tests.wire.party import Party, turn_of
from tests.wire.people import Answer, Person, controls
from tests.wire.processes import Bot, Discord, standin
from tests.wire.standin.gateway import GUILDS_PER_SHARD

PACE = 10
BATCH = 10
CORES = os.sched_getaffinity(0)
PATIENT_TIMERS = "[timers]\nturn = 600\nreminder = 500"
"""The first tables wait while the others are seated. Their clocks run, but must not ring."""
LEFT_OUT = "was left out"
"""In the log, for a picture that never came."""
P99_MS, SLOWEST_MS, MEGABYTES = 100, 3000, 300

Press = Callable[[], Awaitable[Answer]]
Seat = Callable[[Discord, int], Awaitable[Press]]


async def seat_at_counter(discord: Discord, server: int) -> Press:
    person = Person(discord, server)
    message = (await person.command("count")).shown or {}
    return lambda: person.press(message, controls(message)[0])


async def seat_at_table(discord: Discord, server: int) -> Press:
    """Each table is somewhere in its round, so that reveals come from the first second."""
    party = Party(discord, ("perudo", "aapje")[server % 2], server, size=6)
    for person in party.people:  # No two servers share a name, so that no cache is flattered.
        await discord("rename", user=person.id, name=f"Player {person.number}/{server}")
    await party.start()
    await party.play(party.chance.randrange(12))
    turn = -2

    async def press() -> Answer:
        nonlocal turn
        table = await party.table(after=turn, last=1)
        turn = turn_of(table)
        return await party.pick(table).press()

    return press


@dataclass(frozen=True)
class Figures:
    answers: list[float]
    pictures: list[float]
    megabytes: float
    cpu_ms_a_move: float
    cores: float


def keep_to_one_core(discord: Discord) -> None:
    """Discord and its users have computers of their own. Here they can at least leave the bot a core."""
    for pid in (discord.pid, 0):
        os.sched_setaffinity(pid, {max(CORES)})


async def measure(bot: Bot, seat: Seat, tables: int, seconds: int) -> Figures:
    discord, answers = bot.discord, list[float]()
    await discord("keep_bodies", keep=False)
    os.sched_setaffinity(0, CORES)  # The bot inherits them.
    await bot.start(shards=math.ceil(tables / GUILDS_PER_SHARD), patience=300)
    keep_to_one_core(discord)
    await asyncio.sleep(5)  # discord.py is ready two seconds after its last server.

    async def keep_playing(server: int, press: Press) -> None:
        """On the clock, however slow the last answer was."""
        while True:
            await asyncio.sleep((PACE * server / tables - time.monotonic()) % PACE)
            answer = await press()
            assert not answer.private, answer.text
            answers.append(math.inf if answer.shown_after is None else answer.shown_after * 1000)

    presses: list[Press] = []
    for first in range(0, tables, BATCH):
        presses += await asyncio.gather(*(seat(discord, n) for n in range(first, min(first + BATCH, tables))))
    await discord.falls_silent()

    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(keep_playing(server, press)) for server, press in enumerate(presses)]
        await asyncio.sleep(PACE)
        gc.freeze()
        answers.clear()
        left_out = bot.log.count(LEFT_OUT)
        start, cpu = (await discord("status"))["requests"], bot.cpu_seconds
        print(f"Measuring process {bot.process.pid} for {seconds} s", file=sys.stderr)
        await asyncio.sleep(seconds)
        cpu, megabytes = bot.cpu_seconds - cpu, bot.peak_megabytes
        for task in playing:
            task.cancel()
    requests = await discord("requests", start=start)
    assert bot.faults == [], bot.log
    assert not (refused := [request for request in requests if request["error"]]), refused[0]
    pictures = [r["since_press"] * 1000 for r in requests if r["files"] and r["since_press"]]
    pictures += [math.inf] * (bot.log.count(LEFT_OUT) - left_out)
    return Figures(answers, pictures, megabytes, cpu * 1000 / len(answers), cpu / seconds)


async def both(folder: Path, tables: int, seconds: int) -> tuple[Figures, Figures]:
    async with standin(tables) as discord, Bot(discord, folder / "bare", "tests.wire.bare_bot") as bot:
        bare = await measure(bot, seat_at_counter, tables, min(seconds, 2 * PACE))
    async with (
        standin(tables) as discord,
        Bot.dobbeltafel(discord, folder / "ours", config=PATIENT_TIMERS) as bot,
    ):
        return bare, await measure(bot, seat_at_table, tables, seconds)


def p99(times: list[float]) -> float:
    return sorted(times)[math.ceil(len(times) * 0.99) - 1]


def spread(times: list[float]) -> str:
    return f"{len(times):7,}{median(times):8.1f} ms{p99(times):8.1f} ms{max(times):8.1f} ms"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=120)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        bare, ours = asyncio.run(both(Path(folder), arguments.tables, arguments.seconds))

    print(f"{'from a press to':24}{'count':>7}{'median':>11}{'p99':>11}{'slowest':>11}")
    print(f"{'the bare bot, its answer':24}{spread(bare.answers)}")
    print(f"{'our answer':24}{spread(ours.answers)}")
    print(f"{'our picture':24}{spread(ours.pictures)}")
    for name, figures in ("Bare bot", bare), ("Dobbeltafel", ours):
        cpu = f"{figures.cpu_ms_a_move:.1f} ms of CPU a move, {figures.cores:.0%} of a core"
        print(f"{name}: at most {figures.megabytes:.0f} MB, {cpu}")
    targets = {
        f"p99 under {P99_MS} ms": p99(ours.answers) < P99_MS,
        f"none over {SLOWEST_MS} ms": max(ours.answers + ours.pictures) <= SLOWEST_MS,
        f"under {MEGABYTES} MB": ours.megabytes < MEGABYTES,
    }
    return verdict(targets)


if __name__ == "__main__":
    sys.exit(main())
