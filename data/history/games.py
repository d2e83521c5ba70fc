"""Reading games back as they were played."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Any

import aiosqlite
import msgspec

from core.game import Opening
from core.games import GAMES
from core.moves import Move, Mover
from core.table.history import Entry, History, Step
from data.database import Database
from data.history.players import SHOWN_PERSON, person
from data.snapshot import json_text

STEPS_AT_A_TIME = 20
"""About a millisecond of replaying, after which live tables get their turn."""


async def latest_game(connection: aiosqlite.Connection, guild: int, channel: int) -> int | None:
    [(game,)] = await connection.execute_fetchall(
        "SELECT max(id) FROM games WHERE guild = ? AND channel = ?", (guild, channel)
    )
    return None if game is None else int(game)


async def history(connection: aiosqlite.Connection, guild: int, game: int) -> History | None:
    found = await connection.execute_fetchall(
        "SELECT table_id, kind, opening, dice, began_at, ended_at, finished FROM games WHERE guild = ? AND id = ?",
        (guild, game),
    )
    if not found:
        return None
    [(table, kind, opening_json, dice, began_at, ended_at, finished)] = found
    rows = await connection.execute_fetchall(
        "SELECT player, verb, arguments, mover, dice, at FROM moves WHERE guild = ? AND game = ? ORDER BY number",
        (guild, game),
    )
    opening = msgspec.json.decode(opening_json, type=Opening)
    entries = tuple(_entry(kind, row) for row in rows)

    named = {*opening.players, opening.hundred_man, *(entry.move.player for entry in entries)}
    named |= {player for entry in entries for player in entry.move.action.named_players}
    people = await connection.execute_fetchall(
        f"SELECT {SHOWN_PERSON} FROM players AS p WHERE guild = ? AND id IN (SELECT value FROM json_each(?))",
        (guild, json_text(named - {None})),
    )
    by_id = {each.id: each for each in map(person, people)}
    return History(
        game, table, kind, opening, _dice(dice), entries, by_id, began_at, ended_at, bool(finished)
    )


async def read_game(database: Database, guild: int, game: int) -> History | None:
    """In a snapshot of its own, because a game takes several queries and a move may be stored between them."""
    async with database.snapshot() as connection:
        return await history(connection, guild, game)


async def steps_with_breaks(played: History) -> AsyncIterator[Step]:
    """The game's steps, with breaks in which the event loop serves live tables."""
    for count, step in enumerate(played.steps()):
        yield step
        if count % STEPS_AT_A_TIME == 0:
            await asyncio.sleep(0)


def _entry(kind: str, row: Sequence[Any]) -> Entry:
    player, verb, arguments, mover, dice, at = row
    action = msgspec.json.decode(arguments, type=GAMES[kind].verbs[verb])
    return Entry(Move(player, action), Mover(mover), _dice(dice), at)


def _dice(digits: str) -> tuple[int, ...]:
    return tuple(map(int, digits))
