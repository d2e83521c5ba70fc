"""A whole evening in one channel, for the seeded tests: table after table, with all that goes on around them."""

import json
import random
import re
import socket
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import aiohttp
from aiohttp import web

from core.commands.privacy import AccountForgotten
from tests.activity.client import Client
from tests.cogs.stats.playing import be_forgotten
from tests.server import running_server, text_of

GAMES = ("perudo", "aapje")
LEAVER, LEAVERS_GUEST = "Zebedeus", "Xanthippe"


class Evening:
    """Zebedeus brings a guest to each table until he asks to be forgotten. Cy is also at the live table."""

    def __init__(self, server, seed, listener, http):
        self.server, self.seed, self.chance, self.tally = server, seed, random.Random(seed), Counter()
        self.leaver = server.add(LEAVER)
        self.friends = (server.ann, server.bo, server.cy)
        self.first_message = 0
        """No message of the present table has a lower id."""
        self._listener, self._client = listener, Client(http, server.settings["live.url"])
        self._site, self._socket, self._session = AsyncExitStack(), None, None
        self._frames, self._forgotten_at = [], None

    @property
    def players(self):
        return (*self.friends, self.leaver) if self._forgotten_at is None else self.friends

    async def open_table(self):
        server, game = self.server, GAMES[(self.seed + self.tally["tables"]) % 2]
        self.tally["tables"] += 1
        self.first_message = max((message.id + 1 for message in server.public), default=0)
        await server.ann.slash(game)
        for player in self.players[1:]:
            await player.press(re.compile("^dt:join:"), server.table)
        host, guest = (self.leaver, LEAVERS_GUEST) if self.leaver in self.players else (server.bo, "Kim")
        await host.press("⋯", server.table)
        await host.press(re.compile("^dt:add_guest:"))
        await host.submit(name=guest)
        await server.ann.press(re.compile("^dt:start:"), server.table)
        server.dice.load("".join(self.chance.choices("123456", k=3000)))
        await self._go_live()

    async def close_table(self):
        """By votes, as far as they go. Ann comes last, since she can end it alone."""
        await self._leave_live()
        for player in reversed(self.players):
            if self.server.view:
                await player.slash("table end")
                self.tally["votes"] += player is not self.server.ann
        assert self.server.view is None

    async def talk(self, _=None):
        for _ in range(self.chance.choice((1, 1, 7))):
            await self.server.daan.actor.send(self.server.channel, "talk")
            await self.server.settle()

    async def play_live(self, _=None):
        """Any order that Cy's page offers; mostly a move, if there is one."""
        if not await self._catch_up():
            await self._reconnect()
        if self._socket and (orders := self._socket.offered()):
            moves = [order for order in orders.values() if "stamp" in order or "page" in order]
            others = [order for key, order in orders.items() if key in ("here", "resume", "points", "join")]
            if choices := moves or others:
                self.tally["live orders"] += await self._socket.give(self.chance.choice(choices)) == ""
        await self.server.settle()

    async def forget(self):
        """Just after he has voted and been given the title, so that the table has news with his name in it."""
        server = self.server
        if server.view and server.view.table.seats_of(self.leaver.id):
            await self.leaver.slash("table end")
        if server.view:
            await server.ann.slash("100man")
            await server.ann.press("dt:title_admin")
            await server.ann.choose("dt:title_hand", self.leaver.actor)
        changes = []
        server.bot.dealer.change_listeners.append(changes.append)
        self._forgotten_at = await be_forgotten(self.leaver, before_the_tap=self._drain)
        assert any(isinstance(fact, AccountForgotten) for change in changes for fact in change.facts)

    async def restart(self, downtime):
        await self._leave_live()
        await self._site.aclose()
        await self.server.restart(downtime=downtime)
        await self.serve()

    async def serve(self):
        """From the test's own task, since simcord would wait for a socket that the bot holds open."""
        runner = web.AppRunner(site := web.Application(), shutdown_timeout=1)
        site.add_subapp("/live/", self.server.bot.live.app)
        await runner.setup()
        self._site.push_async_callback(runner.cleanup)
        await web.SockSite(runner, self._listener.dup()).start()

    async def stop(self):
        await self._leave_live()
        await self._site.aclose()

    def check_closed_tables(self):
        """No closed table's notice lies under the table that is open."""
        server = self.server
        closed = [m.id for m in server.public if "`/perudo`" in text_of(m) and m.flags.components_v2]
        assert server.view is None or max(closed, default=0) < server.table.id

    def check_forgotten(self):
        requests = [request.json for request in self.server.requests[self._forgotten_at :]]
        assert len(requests) > 20 and self._frames
        written = json.dumps([requests, self._frames], ensure_ascii=False)
        assert LEAVER not in written and LEAVERS_GUEST not in written

    async def _drain(self):
        """Frames that were sent before this moment may still have his name."""
        await self._catch_up()
        self._frames.clear()

    async def _catch_up(self):
        """Receive the frames that are under way. False without an open socket."""
        with suppress(ConnectionError):
            return self._socket is not None and await self._socket.give({"do": "ping"}) is not None
        return False

    async def _go_live(self):
        server = self.server
        await server.cy.press(re.compile("^dt:live:"), server.table)
        [link] = re.findall(r"http[^\"']+", str(server.stored(server.cy.private).components))
        self._session = await self._client.session(link)
        await self._reconnect()

    async def _reconnect(self):
        await self._leave_live()
        self._socket = await self._client.connect(self._session)
        self._socket.frames = self._frames
        while self._socket and self._socket.last is None:
            if not await self._socket.receive():
                self._socket = None

    async def _leave_live(self):
        if self._socket:
            await self._socket.socket.close()
            self._socket = None


@asynccontextmanager
async def open_evening(path, seed, settings):
    """Leaving it fails on a request past Discord's limits, a logged error, or a forgotten name."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        settings |= {"live.url": f"http://127.0.0.1:{listener.getsockname()[1]}", "perudo.dice": 2}
        settings |= {"timers.reveal": (0, 6)[seed // 2 % 2], "table.sound": "off"}
        async with (
            running_server(path, settings, own_port=False) as server,
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as http,
        ):
            evening = Evening(server, seed, listener, http)
            await evening.serve()
            try:
                yield evening
            finally:
                await evening.stop()
            evening.check_forgotten()
