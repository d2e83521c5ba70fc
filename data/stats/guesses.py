"""What someone's guesses add up to."""

from data.database import Database


async def guess_points(database: Database, guild: int, user: int, since: float) -> int | None:
    """The points of this account's guesses since that moment, or None if it has made none."""
    [(points,)] = await database.read(
        "SELECT sum(points) FROM guesses INDEXED BY guesses_by_time WHERE guild = ?1 AND at >= ?2 AND player IN"
        " (SELECT id FROM players INDEXED BY players_by_user WHERE guild = ?1 AND user = ?3)",
        (guild, since, user),
    )
    return None if points is None else int(points)
