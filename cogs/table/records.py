"""Downloading a game's record."""

import asyncio
from datetime import UTC, datetime

from cogs.cog import Cog
from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from cogs.messages.upload import Upload
from core.records.reading import MOST_BYTES, MOST_MOVES
from core.records.writing import record_of, written
from core.table.history import History
from data.history.games import history, latest_game


class Records(Cog):
    @press("record")
    async def send_record(self, reply: Reply) -> None:
        """The game in play in this channel, or else its last."""
        async with self.database.snapshot() as connection:
            latest = await latest_game(connection, reply.guild, reply.channel)
            game = None if latest is None else await history(connection, reply.guild, latest)
        if game is None:
            raise UserError(reply.words("records.none"))
        content = await asyncio.to_thread(_content, game, reply.words.points)
        if len(game.entries) > MOST_MOVES or len(content) > min(MOST_BYTES, reply.interaction.filesize_limit):
            raise UserError(reply.words("records.too_long"))
        name = f"{game.kind}-{datetime.fromtimestamp(game.began_at, UTC):%Y%m%d-%H%M%S}.json"
        key = "records.so_far" if game.ended_at is None else "records.ended"
        text = reply.words(key, game=game.kind.capitalize(), count=len(game.entries))
        await reply.private(f"{text}\n{reply.words('records.how', file=name)}", file=Upload(content, name))


def _content(game: History, points: bool) -> bytes:
    return written(record_of(game, points=points)).encode()
