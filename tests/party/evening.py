"""A real party in the test's own process, with its clock and its dice in the test's hands."""

import secrets
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from core.commands.at_table.lobby import PickOpener, Start, SwitchGame
from core.table.actor import Actor
from core.table.server import PARTY
from dobbeltafel.config import Config
from dobbeltafel.party.room import ADMIN, CHANNEL, for_a_party, open_party
from tests.activity.client import Client
from tests.clock import ManualClock
from tests.dice import LoadedDice
from tests.wire.live import free_ports

HOST_NAME = "party.test"
"""The tests' browser finds it on loopback, but does not count it as a secure context."""


class PartyEvening:
    def __init__(self, folder, http, settings, shown_as, tunnel):
        [self.port] = free_ports(1)
        config = Config({"bot.backups": 0} | settings, folder / "party.sqlite3")
        self.config = for_a_party(config, "127.0.0.1", self.port, shown_as=shown_as, tunnel=tunnel)
        self.clock, self.dice = ManualClock(), LoadedDice()
        self.client = Client(http, f"http://127.0.0.1:{self.port}")
        self._running = AsyncExitStack()

    async def start(self):
        self.live = await self._running.enter_async_context(open_party(self.config, self.clock, self.dice))
        self.dealer = self.live.services.dealer

    async def stop(self):
        await self._running.aclose()

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.dealer.tasks.finish)

    @property
    def view(self):
        return self.dealer.view(CHANNEL)

    @property
    def seated(self):
        return [person.name for person in self.view.table.seated]

    async def invitation(self):
        return await self.live.invitation(PARTY, CHANNEL)

    async def television(self):
        return await self.live.television(PARTY, CHANNEL)

    def admins_link(self):
        return f"{self.client.origin}/live/#{self.live.services.sessions.issue_standing(ADMIN)}"

    async def admin(self):
        return await self.client.sit(self.admins_link())

    async def start_game(self, game, dice):
        """The host opens it."""
        table = self.view.table
        host = Actor(table.people[table.host].user, table.people[table.host].name)
        for command in (*[SwitchGame(game)] * (game != table.kind), PickOpener(table.host)):
            await self.dealer.submit(CHANNEL, command, host)
        self.dice.load(dice)
        await self.dealer.submit(CHANNEL, Start(), host)

    async def gather(self, *names):
        """Each name's browser has a key of its own, which is the same on every evening."""
        link = await self.invitation()
        return [await self.client.visit(link, name, key_of(name)) for name in names]


def key_of(name: str) -> str:
    return name.encode().hex().ljust(40, "0")[:200]


def new_key():
    return secrets.token_bytes(20).hex()


@asynccontextmanager
async def party_in(folder, settings=None, shown_as="127.0.0.1", tunnel=False):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True)) as http:
        party = PartyEvening(folder, http, settings or {}, shown_as, tunnel)
        await party.start()
        try:
            yield party
        finally:
            await party.stop()
