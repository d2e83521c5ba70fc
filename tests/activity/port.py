"""An evening whose live table is served as a host's is: on a port of its own, with the Activity switched on."""

import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp

from dobbeltafel.bot import build_bot
from dobbeltafel.config import Config
from dobbeltafel.practice.hosting import made_up_participant
from dobbeltafel.practice.simulation.guild import make_up_server
from dobbeltafel.practice.simulation.loudspeaker import Loudspeaker
from tests.activity.client import PATIENCE, Client
from tests.activity.evening import Evening
from tests.wire.live import free_ports


class RawConnection:
    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    async def send(self, data):
        self.writer.write(data)
        await self.writer.drain()

    async def status(self):
        """Of an answer that has no body, or whose body is of no interest."""
        return int((await asyncio.wait_for(self.reader.readuntil(b"\r\n\r\n"), PATIENCE)).split()[1])

    async def until_closed(self):
        """Raises `TimeoutError` if the server leaves it open."""
        with suppress(ConnectionError):
            await asyncio.wait_for(self.reader.read(), PATIENCE)


class PortEvening(Evening):
    def __init__(self, server, pacing, port):
        super().__init__(server, pacing, "en")
        self.port, self.raw_connections = port, []
        self.codes_checked = []
        """Each one stands for requests to Discord."""

    async def participant(self, client, code, instance):
        self.codes_checked.append(code)
        return await made_up_participant(client, code, instance.rpartition("-")[2])

    async def connect(self, data=b""):
        self.raw_connections.append(
            raw := RawConnection(*await asyncio.open_connection("127.0.0.1", self.port))
        )
        await raw.send(data)
        return raw

    def handshake(self, more=""):
        return (
            f"GET /live/socket HTTP/1.1\r\nHost: x\r\nOrigin: {self.client.origin}\r\nConnection: Upgrade\r\n"
            f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n{more}\r\n"
        ).encode()

    async def catch_up(self):
        """Connections are accepted in order, so the server has then seen all earlier ones."""
        assert await (await self.connect(b"HEAD /live/ HTTP/1.0\r\n\r\n")).status() == 200


@asynccontextmanager
async def open_port(pacing, database):
    server, [port] = make_up_server(6), free_ports(1)
    evening = PortEvening(server, pacing, port)
    pacing.bot = build_bot(
        Config({"table.sound": "off", "live.port": port, "live.activity": True}, database),
        voice_link=Loudspeaker(server),
        participants=evening.participant,
        roll=evening.dice,
        clock=pacing.clock,
    )
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with pacing.bot, aiohttp.ClientSession(connector=connector) as http:
        await server.simulator.connect(pacing.bot)
        evening.client = Client(http, f"http://127.0.0.1:{port}")
        try:
            yield evening
        finally:
            for raw in evening.raw_connections:
                raw.writer.close()
            await evening.moment()
