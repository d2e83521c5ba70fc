"""What a bot's database says was played, to hold against what its players did."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from core.table.table import Table
from data import snapshot
from tests.wire.party import Move, Party, verb

Entry = tuple[int, str, list[str]]
"""The account, the verb and its arguments."""


def entry(move: Move) -> Entry:
    arguments = [*move.control["custom_id"].split(":")[4:], *move.values]
    return move.person.id, verb(move.control), arguments


def stored(database: Path, party: Party) -> list[Entry]:
    """The moves that people made in this party's channel, over all its games."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        rows = connection.execute(
            """
            SELECT players.user, verb, arguments FROM games
            JOIN moves ON (moves.guild, moves.game) = (games.guild, games.id)
            JOIN players ON (players.guild, players.id) = (moves.guild, moves.player)
            WHERE channel = ? AND mover = 'person' AND verb != 'title' ORDER BY games.id, number
            """,
            (party.channel,),
        )
        return [
            (user, name, list(map(str, json.loads(arguments).values()))) for user, name, arguments in rows
        ]


def intact(database: Path) -> bool:
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def table_state(database: Path, party: Party) -> Table:
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        tables = (snapshot.decode(*row)[0] for row in connection.execute("SELECT state, game FROM tables"))
        return next(table for table in tables if table.channel == party.channel)
