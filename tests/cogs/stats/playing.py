"""Short games with known results, and what they leave in the database."""

import re
import sqlite3
from contextlib import closing


async def perudo_win(server, winner, loser):
    """With one die each: the winner bids a true 4, and the loser doubts it."""
    await server.play("perudo", winner, loser, dice="43")
    await winner.slash("bid", bid="1 4")
    await loser.slash("dudo")


def download(server, message):
    [file] = server.stored(message).attachments
    return file["filename"], server.env.backend.cdn.get(file["url"])


def rows_of(server, guild):
    """How many rows each table holds of this server, where it holds any."""
    with closing(sqlite3.connect(server.path)) as database:
        sql = "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.name = 'guild'"
        counts = {
            table: database.execute(f"SELECT count(*) FROM {table} WHERE guild = ?", (guild,)).fetchone()[0]
            for (table,) in database.execute(sql).fetchall()
        }
    return {table: count for table, count in counts.items() if count}


async def be_forgotten(player, before_the_tap=None):
    """Returns how many requests the bot had made before the confirming tap."""
    await player.slash("me")
    for verb in ("privacy", "privacy_forget"):
        await player.press(f"dt:{verb}")
    await player.server.let_players_aim()
    if before_the_tap:
        await before_the_tap()
    start = len(player.server.requests)
    await player.tap(re.compile("^dt:privacy_forget_me"))
    return start
