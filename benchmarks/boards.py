"""A leaderboard page with 100,000 and with a million stored results, and moves made meanwhile.

Run it with `python -m benchmarks.boards`.

All results are in one server, which gets one player for every 200 of them, so the board grows tenfold too.
"""

import argparse
import asyncio
import random
import sqlite3
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, time

from benchmarks.verdict import verdict
from cogs.stats.downloads import export, upload
from core.commands.at_table.lobby import OpenTable, Start
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import SitDown
from core.dealer.clock import SystemClock
from core.dealer.dealer import Dealer
from core.stats.board import BoardPage
from core.stats.periods import ALL_TIME
from core.stats.tally import Tally
from core.table.actor import Account, Actor
from data.database import Database
from data.stats.boards import board
from data.store import SqliteStore
from render.charts.board import draw_board
from render.painter.client import draw
from render.pictures.picture import Portrait
from render.words import Words

SIZES = (100_000, 1_000_000)
RESULTS_EACH = 200
GUILD = 1
LONGEST_MS, MOST_GROWTH = 25, 2
LONGEST_WAIT_MS = 25
"""What a board or an export may add to the 99th percentile of a move."""

# Rounds of Aapje for five, with the totals that the bot would have kept. One player in a hundred hides.
FILL = """
    WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {players})
    INSERT INTO players (guild, id, name, user, guest, level, points, sip_limit, ping, hidden)
    SELECT 1, printf('%012x', i), 'Speler ' || i, i + 1, 0, NULL, 0, 0, 0, i % 100 = 99 FROM n;
    WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {results})
    INSERT INTO results SELECT 1, i / 100, i / 5 % 20 + 1,
        printf('%012x', (i / 5 * (i / 5) % 1000003 + i % 5 * 37) % {players}), i % 5 + 1, 65 - i % 5, i % 5 = 4,
        1.7e9 + i / 5 * 60 FROM n;
    INSERT INTO games (guild, id, table_id, channel, kind, opening, dice, began_at, ended_at)
        SELECT 1, game, game, 2, 'aapje', '{{}}', '', min(at), max(at) FROM results GROUP BY game;
    INSERT INTO totals SELECT 1, 'all', 'rounds', player, count(*) FROM results GROUP BY player;
    INSERT INTO totals SELECT 1, 'all', 'survived', player, count(*) FROM results WHERE NOT lost GROUP BY player;
"""
SUMMED_ON_REQUEST = """
    SELECT player, count(*) FROM results WHERE guild = 1 AND NOT lost GROUP BY player ORDER BY 2 DESC LIMIT 10
"""


async def filled(path: Path, results: int) -> Database:
    await (await Database.open(path)).close()
    with closing(sqlite3.connect(path)) as connection:
        script = FILL.format(results=results, players=results // RESULTS_EACH)
        connection.executescript(f"PRAGMA synchronous = OFF; BEGIN; {script} COMMIT;")
    return await Database.open(path)


async def read_page(database: Database, results: int, page: int | None) -> BoardPage:
    """For any of the players, from opening the connection to closing it."""
    asker = Account(random.randint(1, results // RESULTS_EACH), "")
    async with database.snapshot() as connection:
        found = await board(connection, GUILD, Tally.SURVIVED, ALL_TIME, asker, time(), page)
    assert found.standings and found.own.rank
    return found


async def draw_page(database: Database, results: int, page: int | None) -> None:
    found = await read_page(database, results, page)
    portraits = {each.person.id: Portrait(each.person.name) for each in (*found.standings, found.own)}
    await draw(draw_board, found, portraits, Words())


async def summed(database: Database, results: int, page: int | None) -> None:
    async with database.snapshot() as connection:
        await connection.execute_fetchall(SUMMED_ON_REQUEST)


async def compare(
    label: str,
    work: Callable[[Database, int, int | None], Awaitable[object]],
    databases: dict[int, Database],
    page: int | None,
    times: int,
) -> bool:
    """The sizes take turns, so that a noisy moment hits both."""
    taken: dict[int, list[float]] = {size: [] for size in databases}
    for _ in range(times):
        for size, database in databases.items():
            start = perf_counter()
            await work(database, size, page)
            taken[size].append(1000 * (perf_counter() - start))
    small, large = (median(taken[size]) for size in SIZES)
    print(f"{label:<44}{small:>10.1f}{large:>11.1f}{large / small:>8.2f}")
    return large < LONGEST_MS and large <= MOST_GROWTH * small


async def moves_during(label: str, dealer: Dealer, work: Awaitable[object]) -> float:
    """A table in the same server makes a move every 10 ms. Returns the 99th percentile, from when each was due."""
    task, taken, began = asyncio.ensure_future(work), list[float](), perf_counter()
    while not task.done():
        due = perf_counter() + 0.01
        await asyncio.sleep(0.01)
        view = dealer.view(1)
        assert view and view.game and view.on_turn and view.on_turn.user
        action = random.choice(view.game.legal(view.on_turn.id))
        await dealer.submit(1, Play(action), Actor(view.on_turn.user, view.on_turn.name))
        taken.append(1000 * (perf_counter() - due))
    await task
    p99 = quantiles(taken, n=100, method="inclusive")[-1]
    print(f"{label:<44}{median(taken):>10.1f}{p99:>11.1f}{len(taken):>8}{perf_counter() - began:>9.1f}")
    return p99


async def moves_do_not_wait(database: Database) -> bool:
    async def boards() -> None:
        for _ in range(100):
            await draw_page(database, SIZES[-1], None)

    async def whole_export() -> None:
        async with database.snapshot() as connection:
            async for part in export(connection, GUILD, "excel", "Europe/Amsterdam", Words()):
                await upload(part.filename, part.data)

    dealer = Dealer(SqliteStore(database), SystemClock(), {})
    host, other = Actor(1, "Ann"), Actor(2, "Bo")
    await dealer.submit_to_server(GUILD, OpenTable(1, "aapje", "en"), host)
    await dealer.submit(1, SitDown(), other)
    await dealer.submit(1, Start(), host)
    print(f"\n{'a stored move, ms':<44}{'median':>10}{'p99':>11}{'moves':>8}{'seconds':>9}")
    alone = await moves_during("alone", dealer, asyncio.sleep(4))
    with_boards = await moves_during("while 100 pages are read and drawn", dealer, boards())
    with_export = await moves_during("while a million results are exported", dealer, whole_export())
    await dealer.close()
    return max(with_boards, with_export) - alone < LONGEST_WAIT_MS


async def measure(folder: Path, times: int) -> dict[str, bool]:
    async with AsyncExitStack() as opened:
        databases = {size: await filled(folder / f"{size}.sqlite3", size) for size in SIZES}
        for database in databases.values():
            opened.push_async_callback(database.close)
        print(f"{'a page with the asker’s rank, median ms':<44}{SIZES[0]:>10,}{SIZES[1]:>11,}{'growth':>8}")
        met = [
            await compare("first page, read", read_page, databases, 1, times),
            await compare("the asker's own page, read", read_page, databases, None, times),
            await compare("first page, read and drawn", draw_page, databases, 1, times),
            await compare("the asker's own page, read and drawn", draw_page, databases, None, times),
        ]
        await compare("for comparison: top ten, summed on request", summed, databases, 1, 1)
        return {
            f"a page under {LONGEST_MS} ms and within {MOST_GROWTH}x": all(met),
            "moves do not wait": await moves_do_not_wait(databases[SIZES[-1]]),
        }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--times", type=int, default=50, help="pages of each kind (default: 50)")
    times = parser.parse_args().times
    random.seed(0)
    with TemporaryDirectory() as folder:
        return verdict(asyncio.run(measure(Path(folder), times)))


if __name__ == "__main__":
    sys.exit(main())
