"""The voice gateway. Each server has at most one call: the bot's connection, and the people in its channel."""

import asyncio
import itertools
import secrets
from collections import Counter
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import json

from tests.wire.standin.certificate import self_signed
from tests.wire.standin.gateway import Gateway
from tests.wire.standin.group import PROTOCOL, TRANSITION_READY, Group
from tests.wire.standin.limits import Json
from tests.wire.standin.listener import SILENCE, Listener
from tests.wire.standin.media import MODE, Media
from tests.wire.standin.world import BOT

IDENTIFY, SELECT_PROTOCOL, READY, HEARTBEAT, SESSION_DESCRIPTION, ACK, RESUME, HELLO = 0, 1, 2, 3, 4, 6, 7, 8
CLIENTS_CONNECT, CLIENT_DISCONNECT = 11, 13
WRONG_TOKEN, SESSION_ENDED, DISCONNECTED = 4004, 4006, 4014
CRASHED, UNKNOWN_MODE, DAVE_REQUIRED = 4015, 4016, 4017
DAVE_MARKER = b"\xfa\xfa"


class Call:
    """One voice websocket of the bot's, with the keys and the group that last as long as it does."""

    def __init__(self, server: "VoiceServer", request: web.Request, socket: web.WebSocketResponse) -> None:
        self.ssrc = next(server.ssrcs)
        self.guild = self.channel = 0
        self.group: Group
        self.people_changed = asyncio.Event()
        self._server, self._request, self._socket = server, request, socket
        self._sequence = itertools.count(1)
        self._outbox: asyncio.Queue[str | bytes | int] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())
        self._keeper: asyncio.Task[None] | None = None

    def say(self, op: int, data: Json | bytes) -> None:
        sequence = next(self._sequence) % (1 << 16)
        if isinstance(data, bytes):
            self._outbox.put_nowait(sequence.to_bytes(2) + bytes([op]) + data)
        else:
            self._outbox.put_nowait(json.encode({"op": op, "d": data, "seq": sequence}).decode())

    def close(self, code: int | None) -> None:
        self._end()
        if code:
            self._outbox.put_nowait(code)
        elif transport := self._request.transport:
            transport.abort()

    async def serve(self) -> None:
        self.say(HELLO, {"heartbeat_interval": 13750})
        try:
            async for message in self._socket:
                if message.type is WSMsgType.BINARY:
                    self.group.from_bot[message.data[0]].put_nowait(message.data[1:])
                elif message.type is WSMsgType.TEXT:
                    frame = json.decode(message.data)
                    self._hear(frame["op"], frame["d"])
        finally:
            self._end()
            await asyncio.wait([self._writer], timeout=0.1)  # Let a close frame of ours go out first.
            self._writer.cancel()

    def _hear(self, op: int, data: Json) -> None:
        if op == HEARTBEAT:  # Late, for the same reason as on the main gateway.
            asyncio.get_running_loop().call_later(0.05, self.say, ACK, {"t": data["t"]})
        elif op == IDENTIFY:
            self._identify(data)
        elif op == SELECT_PROTOCOL:
            self._describe_session(data["data"]["mode"])
        elif op == TRANSITION_READY:
            self.group.from_bot[op].put_nowait(b"")
        elif op == RESUME:
            self.close(SESSION_ENDED)

    def _identify(self, data: Json) -> None:
        server, guild = self._server, int(data["server_id"])
        if data["token"] != server.tokens.get(guild):
            self.close(WRONG_TOKEN)
        elif data.get("max_dave_protocol_version", 0) < PROTOCOL:
            self.close(DAVE_REQUIRED)
        else:
            self.guild, self.channel = guild, server.world.in_voice[guild][BOT]
            self.group = Group(self.channel, self, before_change=server.media.drain)
            server.calls[guild] = self
            self.say(
                READY,
                {"ssrc": self.ssrc, "ip": server.media.host, "port": server.media.port, "modes": [MODE]},
            )

    def _describe_session(self, mode: str) -> None:
        if mode != MODE:
            self.close(UNKNOWN_MODE)
            return
        key = secrets.token_bytes(32)
        self._server.media.admit(self.ssrc, key, self._pass_on)
        self.say(
            SESSION_DESCRIPTION, {"mode": mode, "secret_key": list(key), "dave_protocol_version": PROTOCOL}
        )
        self.group.invite_bot()
        self._keeper = asyncio.create_task(self._keep_group())

    async def _keep_group(self) -> None:
        while True:
            await self._server.exchanging_keys.wait()
            self.people_changed.clear()
            talking = self._server.world.in_voice[self.guild]
            people = {user for user, channel in talking.items() if channel == self.channel} - {BOT}
            if entered := people - self.group.members.keys():
                self.say(CLIENTS_CONNECT, {"user_ids": list(map(str, entered))})
            for user in self.group.members.keys() - people:
                self.say(CLIENT_DISCONNECT, {"user_id": str(user)})
                self._end_sound_for(user)
            await self.group.become(people)
            await self.people_changed.wait()

    def _pass_on(self, frame: bytes, arrived: float) -> None:
        self._server.unencrypted[self.guild] += frame != SILENCE and not frame.endswith(DAVE_MARKER)
        for user, session in self.group.members.items():
            if listener := self._server.listeners.get(user):
                listener.hear(session, frame, arrived)

    def _end_sound_for(self, user: int) -> None:
        self._server.media.drain()
        if listener := self._server.listeners.get(user):
            listener.end_sound()

    def _end(self) -> None:
        self._server.media.dismiss(self.ssrc)
        if self._keeper:
            self._keeper.cancel()
        if self._server.calls.get(self.guild) is self:
            del self._server.calls[self.guild]
            for user in self.group.members:
                self._end_sound_for(user)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while not isinstance(item := await self._outbox.get(), int):
                await (
                    self._socket.send_str(item) if isinstance(item, str) else self._socket.send_bytes(item)
                )
            await self._socket.close(code=item)


class VoiceServer:
    def __init__(self, gateway: Gateway, host: str) -> None:
        self.gateway, self.world = gateway, gateway.world
        self.tls, self.certificate = self_signed(host)
        self.port = 0
        self.media = Media(host)
        self.ssrcs = itertools.count(1)
        self.tokens: dict[int, str] = {}
        self.calls: dict[int, Call] = {}
        self.listeners: dict[int, Listener] = {}
        self.unencrypted = Counter[int]()
        """By server, the frames that the bot sent without DAVE."""
        self.exchanging_keys = asyncio.Event()
        self.exchanging_keys.set()
        gateway.on_move = self._moved

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await Call(self, request, socket).serve()
        return socket

    def _moved(self, guild: int, user: int) -> None:
        call = self.calls.get(guild)
        if user != BOT:
            if call:
                call.people_changed.set()
            return
        if call:
            call.close(DISCONNECTED)
        self.tokens.pop(guild, None)
        if BOT in self.world.in_voice[guild]:
            token = self.tokens[guild] = secrets.token_hex(8)
            update = {"guild_id": str(guild), "token": token, "endpoint": f"{self.media.host}:{self.port}"}
            self.gateway.dispatch(guild, "VOICE_SERVER_UPDATE", update)
