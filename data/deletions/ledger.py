"""The list of what was deleted, kept in a file beside the database that ends in `-deletions`.

It holds only random keys, which mean something in a copy that still has their rows and nothing without one.
Whoever comes back after a deletion gets new keys, so the list spares what was stored since.
"""

import sqlite3
import threading
from pathlib import Path

import msgspec

from core.moves import PlayerId
from data import schema
from data.files.atomic import read_json, write_json
from data.files.lock import beside

SERVER_KEYS = {
    "server_keys": "SELECT guild, key FROM main.server_keys",
    # A copy from before version 8 has only these. A computer's id is not random.
    "players": "SELECT guild, id AS key FROM main.players WHERE level IS NULL",
}
"""The queries for servers' keys, by the table that each needs."""
_BEING_ERASED = "SELECT guild FROM main.removals WHERE erasing"

_WRITING = threading.Lock()


class Ledger(msgspec.Struct, frozen=True, omit_defaults=True):
    players: dict[PlayerId, str] = {}
    """The players who were forgotten, each with the word that took the place of their name."""
    servers: frozenset[str] = frozenset()
    """The keys of erased servers. One is enough to recognise a server."""

    @staticmethod
    def of(database: Path) -> "Ledger":
        return read_json(beside(database, "deletions"), Ledger, "a restore may then bring deleted data back")

    def __or__(self, other: "Ledger") -> "Ledger":
        return Ledger(self.players | other.players, self.servers | other.servers)

    def add_to(self, database: Path) -> "Ledger":
        """Returns the database's whole list."""
        with _WRITING:
            stored = Ledger.of(database)
            if (whole := self | stored) != stored:
                write_json(beside(database, "deletions"), whole)
        return whole

    def erased_in(self, connection: sqlite3.Connection) -> set[int]:
        """The servers in this file that were erased later, or were being erased when it was copied."""
        keys = connection.execute(server_keys_in(connection)) if self.servers else []
        erased = {guild for guild, key in keys if key in self.servers}
        if "removals" in schema.columns(connection):
            erased.update(guild for (guild,) in connection.execute(_BEING_ERASED))
        return erased


def server_keys_in(connection: sqlite3.Connection) -> str:
    """A query for each `guild` and `key` that suits this file's version."""
    return " UNION ALL ".join(SERVER_KEYS[table] for table in SERVER_KEYS.keys() & schema.columns(connection))
