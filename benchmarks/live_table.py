"""200 tables of six, everyone at the live table: how soon is a move on every screen? Beside a bare broadcast.

Half play Perudo and half Aapje, a move every ten seconds each. The chat gets its table and its pictures too.
Run it with `python -m benchmarks.live_table`.
"""

import argparse
import asyncio
import gc
import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
from msgspec import json

from benchmarks.live import CORES, PACE, PATIENT_TIMERS, at_most, keep_to_one_core, p99, spread
from benchmarks.verdict import verdict
from tests.activity.client import Client
from tests.wire.live import free_ports, link_for
from tests.wire.party import MOVES, Party
from tests.wire.processes import Bot, standin

P99_MS, SEATS = 50, 6


class Screen:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self.frame, self.arrived = socket, "", 0.0
        self.changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.socket:
            if len(message.data) > 100:  # Not a bare answer.
                self.frame, self.arrived = message.data, time.perf_counter()
                self.changed.set()


Mover = Callable[[Sequence[Screen]], tuple[Screen, Any]]


def any_move(screens: Sequence[Screen]) -> tuple[Screen, Any]:
    moves = []
    for screen in screens:
        for hand in json.decode(screen.frame)["own"]["hands"]:
            buttons = (each for row in hand.get("rows", ()) for each in row if "order" in each)
            orders = (*(each["order"] for each in buttons), *hand.get("pointing", {}).values())
            moves += [(screen, order) for order in orders if order["do"] not in ("switch", "exact")]
    return random.choices(moves, [MOVES.get(order["do"], 1) for _, order in moves])[0]


async def measure(tables: Sequence[Sequence[Screen]], choose: Mover, seconds: int) -> list[float]:
    """From sending a move until the last screen at its table has the frame. One move each warms up."""
    delays, begins = [], time.monotonic() + PACE

    async def keep_playing(number: int, screens: Sequence[Screen]) -> None:
        for _ in range(seconds // PACE + 1):
            await asyncio.sleep((PACE * number / len(tables) - time.monotonic()) % PACE)
            screen, order = choose(screens)
            for each in screens:
                each.changed.clear()
            sent = time.perf_counter()
            await screen.socket.send_json(order)
            async with asyncio.timeout(PACE):
                for each in screens:
                    await each.changed.wait()
            if time.monotonic() >= begins:
                delays.append(1000 * (max(each.arrived for each in screens) - sent))

    gc.disable()  # The pages' pauses are not the server's.
    await asyncio.gather(*(keep_playing(number, screens) for number, screens in enumerate(tables)))
    gc.enable()
    return delays


async def ours(
    http: aiohttp.ClientSession, folder: Path, count: int, seconds: int
) -> tuple[list[float], int]:
    [port], tables = free_ports(1), list[list[Screen]]()
    client, config = Client(http, f"http://127.0.0.1:{port}"), f"{PATIENT_TIMERS}\n[live]\nport = {port}"
    async with standin(count) as discord, Bot.dobbeltafel(discord, folder, config=config) as bot:
        await discord("keep_bodies", keep=False)
        await bot.start()
        await bot.logs("Ready")
        keep_to_one_core(discord)

        async def seat(server: int) -> None:
            party = Party(discord, ("perudo", "aapje")[server % 2], server, SEATS)
            lobby = await party.gather()
            screens = [
                Screen((await client.sit(await link_for(each, lobby))).socket) for each in party.people
            ]
            await party.make(party.pick(lobby, "start"))
            await party.play(party.chance.randrange(12) if party.game == "aapje" else 0)
            tables.append(screens)

        await at_most(20, [partial(seat, server) for server in range(count)])
        # The bot never falls silent here, since it keeps asking after each member's rights.
        await asyncio.sleep(2)
        cpu = bot.cpu_seconds
        print(f"Measuring process {bot.process.pid}", file=sys.stderr)
        delays = await measure(tables, any_move, seconds)
        print(
            f"The bot: {(bot.cpu_seconds - cpu) / (seconds + PACE):.0%} of a core, at most {bot.peak_megabytes:.0f} MB"
        )
        assert bot.faults == [], bot.log
        return delays, round(median(len(screen.frame.encode()) for screens in tables for screen in screens))


async def bare(http: aiohttp.ClientSession, count: int, seconds: int, size: int) -> list[float]:
    [port] = free_ports(1)
    command = (sys.executable, "-m", "benchmarks.bare_broadcast", str(port), str(size))
    os.sched_setaffinity(0, CORES)  # The server inherits them.
    server = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        assert server.stdout
        await server.stdout.readline()
        addresses = (f"http://127.0.0.1:{port}/{table}" for table in range(count))
        tables = [[Screen(await http.ws_connect(address)) for _ in range(SEATS)] for address in addresses]
        return await measure(tables, lambda screens: (screens[0], {}), seconds)
    finally:
        server.kill()
        await server.wait()


async def both(folder: Path, count: int, seconds: int) -> list[float]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        delays, size = await ours(http, folder, count, seconds)
        print(f"{f'frames of {size:,} bytes':24}{'moves':>7}{'median':>11}{'p99':>11}{'slowest':>11}")
        print(f"{'Dobbeltafel':24}{spread(delays)}")
        print(f"{'a bare broadcast':24}{spread(await bare(http, count, PACE, size))}")
    return delays


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=40)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        delays = asyncio.run(both(Path(folder), arguments.tables, arguments.seconds))
    return verdict({f"on every screen within {P99_MS} ms at p99": p99(delays) <= P99_MS})


if __name__ == "__main__":
    sys.exit(main())
