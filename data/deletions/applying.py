"""Deleting again what a copy has brought back.

The dealer does it, with the commands that did it the first time. So open tables, games and the title follow.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from core.commands.privacy import EraseServer, Forget
from core.dealer.clock import SystemClock
from core.dealer.dealer import Dealer
from core.refusal import Refused
from core.settings.declaration import Values
from core.table.actor import Actor
from data.database import Database
from data.deletions.erasing import remove_traces
from data.deletions.ledger import Ledger
from data.deletions.recording import forgotten_in
from data.files.errors import DatabaseFileError, explained
from data.files.inspection import at_rest
from data.snapshot import json_text
from data.store import SqliteStore

_ACCOUNTS = """
    SELECT guild, user, id, name, min(guest) FROM players
    WHERE user IS NOT NULL AND id IN (SELECT value FROM json_each(?)) GROUP BY guild, user
"""


async def apply_ledger(database: Database, dealer: Dealer) -> None:
    """Repeats every listed deletion. Call it at a start, before anything listens to the dealer."""
    ledger, erased = await asyncio.to_thread(_read_ledger, database.path)
    try:
        for guild in erased:
            await dealer.submit_to_server(guild, EraseServer())
        players = json_text(list(ledger.players))
        accounts = await database.read(_ACCOUNTS, (players,)) if ledger.players else []
        for guild, user, player, name, _ in accounts:
            await dealer.submit_to_server(guild, Forget(ledger.players[player]), Actor(user, name))
    except Refused as error:
        raise DatabaseFileError(
            database.path, "holds data that was deleted, and cannot be written to. Is the disk full?"
        ) from error
    if erased or accounts:
        await remove_traces(database)


def clean_file(path: Path, ledger: Ledger, config: Values) -> None:
    """Apply the ledger to an up-to-date file that the caller has to itself. Its open tables play by the `config`."""

    async def clean() -> None:
        database = await Database.connect(path)
        dealer = Dealer(SqliteStore(database), SystemClock(), config)
        try:
            await dealer.load()
            await apply_ledger(database, dealer)
        finally:
            await dealer.close()
            await database.close()

    ledger.add_to(path)
    with ThreadPoolExecutor() as thread:  # The caller's may have an event loop of its own.
        thread.submit(asyncio.run, clean()).result()


def _read_ledger(path: Path) -> tuple[Ledger, set[int]]:
    """The ledger, completed with what the database knows, and the servers that the database should not hold."""
    with explained(path, "cannot be read"), closing(at_rest(path)) as connection:
        ledger = forgotten_in(connection).add_to(path)
        return ledger, ledger.erased_in(connection)
