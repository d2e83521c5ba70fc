"""Telling a party's database from the bot's. The bot would take a party for a server that it has left, and erase it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from core.table.server import PARTY
from data import schema
from data.files.errors import DatabaseFileError, explained
from data.files.inspection import at_rest
from data.statements import GIVE_SERVER_A_KEY


def mark_as_party(path: Path) -> None:
    """The file must be up to date, and the caller must have it to itself."""
    with explained(path, "cannot be written to"), closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(GIVE_SERVER_A_KEY, (PARTY,))


def require_kind(path: Path, *, party: bool, or_unused: bool = False) -> None:
    """Refuse a sound file of the other kind. With `or_unused`, one that holds nothing yet will do for either."""
    if not (path.is_file() and path.stat().st_size):
        return
    with explained(path, "cannot be read"), closing(at_rest(path)) as connection:
        tables = schema.columns(connection).keys() & {"server_keys", "players"}
        servers = {guild for table in tables for (guild,) in connection.execute(f"SELECT guild FROM {table}")}
    if PARTY in servers and not party:
        raise DatabaseFileError(
            path, "belongs to a party, and not to the bot. It goes with `dobbeltafel party`, or with --party."
        )
    if party and PARTY not in servers and (servers or not or_unused):
        raise DatabaseFileError(
            path,
            "belongs to the bot, and not to a party. It goes with `dobbeltafel run`, or without --party.",
        )
