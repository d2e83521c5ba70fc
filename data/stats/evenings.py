"""Finding the evenings that were played, and replaying one."""

from datetime import date
from math import inf

import aiosqlite

from core.stats.evening import Evening, ReignSpan
from core.stats.periods import evening_of, evening_span
from data.history.games import history, steps_with_breaks
from data.history.players import SHOWN_PERSON, person

_GAMES = """
    SELECT id FROM games INDEXED BY games_by_end WHERE guild = ?1 AND ended_at >= ?2 AND began_at < ?3
    UNION SELECT id FROM games INDEXED BY games_by_end WHERE guild = ?1 AND ended_at IS NULL AND began_at < ?3
    ORDER BY id
"""
_GAMES_AT_TABLE = """
    SELECT id, began_at FROM games WHERE guild = ?1 AND id > ?2 AND table_id = ?2 AND coalesce(id = ?3, 1) ORDER BY id
"""
_GUESSES = f"""
    SELECT {SHOWN_PERSON}, sum(g.points) FROM guesses AS g JOIN players AS p ON p.guild = g.guild AND p.id = g.player
    WHERE g.guild = ? AND g.game = ? AND g.at >= ? AND g.at < ? GROUP BY p.id
"""
_AS_POINTS = """
    SELECT player, sum(count) FROM sips
    WHERE guild = ? AND game = ? AND at >= ? AND at < ? AND as_points GROUP BY player
"""
_REIGNS = f"""
    SELECT {SHOWN_PERSON}, r.began_at, r.ended_at
    FROM reigns AS r JOIN players AS p ON p.guild = r.guild AND p.id = r.player
    WHERE r.guild = ?1 AND r.began_at < ?3 AND (r.ended_at IS NULL OR r.ended_at > ?2) ORDER BY r.number
"""
_LAST_ROUND_AT_TABLE = """
    SELECT (SELECT at FROM moves WHERE guild = ?1 AND game = g.id AND dice != '' ORDER BY number DESC LIMIT 1) AS at
    FROM games AS g WHERE guild = ?1 AND id > ?2 AND table_id = ?2 AND at IS NOT NULL ORDER BY id DESC LIMIT 1
"""


async def evening(connection: aiosqlite.Connection, guild: int, day: date, zone: str) -> Evening:
    story = Evening(day, zone, evening_span(day, zone))
    games = await connection.execute_fetchall(_GAMES, (guild, *story.span))
    return await _replayed(connection, guild, story, [game for (game,) in games])


async def at_table(
    connection: aiosqlite.Connection, guild: int, table: int, zone: str, only_game: int | None = None
) -> Evening | None:
    """The story of one table's games, as `evening` gives it. It names nobody who was not there."""
    rows = list(await connection.execute_fetchall(_GAMES_AT_TABLE, (guild, table, only_game)))
    if not rows:
        return None
    story = Evening(evening_of(rows[-1][1], zone), zone, (rows[0][1], inf))
    await _replayed(connection, guild, story, [game for game, _ in rows])
    story.reigns = [reign for reign in story.reigns if reign.player in story.players]
    return story


async def _replayed(
    connection: aiosqlite.Connection, guild: int, story: Evening, games: list[int]
) -> Evening:
    for game in games:
        if played := await history(connection, guild, game):
            story.people.update(played.people)
            for player, points in await connection.execute_fetchall(_AS_POINTS, (guild, game, *story.span)):
                story.as_points[player] += points
            for *guesser, points in await connection.execute_fetchall(_GUESSES, (guild, game, *story.span)):
                story.people[guesser[0]] = person(guesser)
                story.guesses[guesser[0]] += points
            async for step in steps_with_breaks(played):
                story.follow(played, step)
    for *holder, began_at, ended_at in await connection.execute_fetchall(_REIGNS, (guild, *story.span)):
        story.people[holder[0]] = person(holder)
        story.reigns.append(ReignSpan(holder[0], began_at, ended_at))
    return story


async def evening_before(connection: aiosqlite.Connection, guild: int, day: date = date.max) -> date | None:
    """The last evening on which anyone played, before this one."""
    return await _nearest(connection, guild, "max", "evening:", f"evening:{day}")


async def evening_after(connection: aiosqlite.Connection, guild: int, day: date) -> date | None:
    return await _nearest(connection, guild, "min", f"evening:{day}", f"evening:{date.max}")


async def evening_of_table(
    connection: aiosqlite.Connection, guild: int, table: int, zone: str
) -> date | None:
    rows = await connection.execute_fetchall(_LAST_ROUND_AT_TABLE, (guild, table))
    return next((evening_of(at, zone) for (at,) in rows), None)


async def _nearest(
    connection: aiosqlite.Connection, guild: int, end: str, after: str, before: str
) -> date | None:
    [(key,)] = await connection.execute_fetchall(
        # A reign runs on through evenings on which nobody plays.
        f"SELECT {end}(period) FROM totals WHERE guild = ? AND period > ? AND period < ? AND tally != 'reign'",
        (guild, after, before),
    )
    return date.fromisoformat(key.removeprefix("evening:")) if key else None
