"""Someone who asks to be forgotten, and a search for what is left of her."""

import sqlite3
from contextlib import closing

from core.commands.admin import HandTitle
from core.commands.at_table.seating import AddGuest
from core.commands.privacy import EraseServer, Forget
from core.table.actor import Actor
from data.deletions.erasing import remove_traces
from data.front_ends import live_sessions
from tests.data.evening import ANN, BO, evening

XAVIERA, GUEST = Actor(812_345_678_901_234_567, "Xaviera"), "Quirinus"
TRACES = (XAVIERA.name.encode(), GUEST.encode(), str(XAVIERA.user).encode(), XAVIERA.user.to_bytes(8))


async def she_plays(path, guild):
    """She sits at two tables in mid-game, with a guest, the title and a live session."""
    async with evening(path) as night:
        for kind, channel in (("perudo", guild + 100), ("aapje", guild + 101)):
            await night.play(await night.start(kind, guild, channel, (XAVIERA, ANN, BO)), 6)
        await night.dealer.submit(channel, AddGuest(GUEST), XAVIERA)
        await night.dealer.submit_to_server(guild, HandTitle(XAVIERA), ANN)
        session = live_sessions.Session(
            b"%d" % guild, guild, channel, XAVIERA.user, "en", 2e9, live_sessions.Role.MEMBER
        )
        await live_sessions.save(night.database, session)


async def forget(path, guild, actor=XAVIERA):
    async with evening(path) as night:
        await night.dealer.submit_to_server(guild, Forget("Anoniem"), actor)
        await remove_traces(night.database)


async def erase(path, guild):
    async with evening(path) as night:
        await night.dealer.submit_to_server(guild, EraseServer())
        await remove_traces(night.database)


def files_with(traces, folder, pattern="**/*"):
    files = [file for file in folder.glob(pattern) if file.is_file()]
    return sorted(file.name for file in files if any(map(file.read_bytes().__contains__, traces)))


def names_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(name for (name,) in connection.execute("SELECT name FROM players WHERE level IS NULL"))
