"""The real dealer on a real file, with seeded players."""

import json
import random
import sqlite3
from contextlib import asynccontextmanager, closing

from core.commands.at_table.lobby import OpenTable, Start
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import SitDown
from core.dealer.dealer import Dealer
from core.table.actor import Actor
from data.database import Database
from data.history.games import history, latest_game
from data.schema import columns
from data.store import SqliteStore
from tests.clock import ManualClock
from tests.dice import LoadedDice

ANN, BO, CY = Actor(1, "Ann", moderator=True, admin=True), Actor(2, "Bo"), Actor(3, "Cy")


def guild_on(shard):
    """With any shard count above that number."""
    return (shard << 22) + 1


class Evening:
    def __init__(self, database, seed, config):
        self.database = database
        self.dice = LoadedDice(seed)
        self.chance = random.Random(seed)
        self.dealer = Dealer(SqliteStore(database), ManualClock(), config, self.dice)

    async def start(self, kind, guild, channel=None, players=(ANN, BO, CY)):
        channel = channel or guild
        await self.dealer.submit_to_server(guild, OpenTable(channel, kind, "en"), players[0], channel=channel)
        for player in players[1:]:
            await self.dealer.submit(channel, SitDown(), player)
        await self.dealer.submit(channel, Start(), players[0])
        return channel

    async def play(self, channel, moves=1):
        for _ in range(moves):
            view = self.dealer.view(channel)
            if not (turn := view.game.turn):
                return
            person = view.table.people[turn]
            action = self.chance.choice(view.game.legal(turn)[-6:])
            actor = person.user and Actor(person.user, person.name)
            await self.dealer.submit(channel, Play(action, player=turn), actor)

    async def history(self, guild, channel=None):
        async with self.database.snapshot() as connection:
            return await history(connection, guild, await latest_game(connection, guild, channel or guild))


@asynccontextmanager
async def evening(path, seed=0, config=None):
    database = await Database.open(path)
    night = Evening(database, seed, config or {})
    try:
        await night.dealer.load()
        yield night
    finally:
        await night.dealer.close()
        await database.close()


async def played_in(path, *guilds):
    """A database with a game of each kind under way in each of these servers."""
    async with evening(path) as night:
        for guild in guilds:
            await night.play(await night.start("perudo", guild), 12)
            await night.play(await night.start("aapje", guild, guild + 1), 12)
    return path


def rows(*paths):
    """All that these files hold, by table, but for the notes at open tables: `restore` drops those."""
    found = {}
    for path in paths:
        with closing(sqlite3.connect(path)) as connection:
            for table in columns(connection):
                found.setdefault(table, []).extend(connection.execute(f"SELECT * FROM {table}"))
    found["tables"] = [
        (guild, table, json.loads(state) | {"notes": []}, *rest)
        for guild, table, state, *rest in found.get("tables", ())
    ]
    return {table: sorted(each, key=repr) for table, each in found.items() if each}


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
