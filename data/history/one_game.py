"""Reading one game, for a caller that needs nothing else of the same snapshot."""

from core.table.history import History
from data.database import Database
from data.history.games import history


async def read_game(database: Database, guild: int, game: int) -> History | None:
    """In a snapshot, because a game takes several queries and a move may be stored between them."""
    async with database.snapshot() as connection:
        return await history(connection, guild, game)
