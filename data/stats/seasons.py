"""A server's seasons. In these pieces of SQL, `?1` is the server."""

import aiosqlite

from core.stats.periods import Season

SEASON_KEY = "(SELECT 'season:' || coalesce(max(number), 1) FROM seasons WHERE guild = ?1)"

SEASONS = """
    SELECT number, began_at, lead(began_at) OVER (ORDER BY number) AS ended_at
    FROM (SELECT 1 AS number, 0 AS began_at UNION ALL SELECT number, began_at FROM seasons WHERE guild = ?1)
"""


async def seasons(connection: aiosqlite.Connection, guild: int) -> list[Season]:
    """Oldest first, so the last is the one that runs."""
    return [Season(*row) for row in await connection.execute_fetchall(SEASONS, (guild,))]
