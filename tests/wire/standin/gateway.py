"""The gateway: shards identify, get their servers' events, and resume where they dropped."""

import asyncio
import zlib
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSMsgType, web
from msgspec import json

from tests.wire.standin.limits import Json
from tests.wire.standin.world import BOT, TOKEN, World, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, VOICE_STATE, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 4, 6, 9, 10, 11
GUILDS, VOICE_STATES, GUILD_MESSAGES = 1 << 0, 1 << 7, 1 << 9
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15
GUILDS_PER_SHARD = 2500


class Line:
    """One websocket. Sending never waits, and keeps its order."""

    def __init__(self, socket: web.WebSocketResponse, compressed: bool) -> None:
        self._socket = socket
        self._zlib = zlib.compressobj(1) if compressed else None
        self._outbox: asyncio.Queue[bytes | int] = asyncio.Queue()

    def send(self, frame: bytes) -> None:
        if self._zlib:
            frame = self._zlib.compress(frame) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
        self._outbox.put_nowait(frame)

    def say(self, op: int, data: Any = None) -> None:
        self.send(json.encode({"op": op, "d": data}))

    def close(self, code: int) -> None:
        self._outbox.put_nowait(code)

    async def write(self) -> None:
        with suppress(ConnectionError):
            while isinstance(item := await self._outbox.get(), bytes):
                await self._socket.send_frame(item, WSMsgType.BINARY if self._zlib else WSMsgType.TEXT)
            await self._socket.close(code=item)


@dataclass
class Session:
    shard: int
    shard_count: int
    intents: int
    line: Line | None
    sequence: int = 0
    backlog: deque[tuple[int, bytes]] = field(default_factory=lambda: deque(maxlen=500))

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.line:
            self.line.send(frame)


class Gateway:
    def __init__(self, world: World) -> None:
        self.world = world
        self.sessions: dict[str, Session] = {}
        self.identifies = self.resumes = 0
        self.token = TOKEN
        self.open = asyncio.Event()
        self.open.set()
        self.on_move: Callable[[int, int], None] = lambda guild, user: None

    def dispatch(self, guild: int, event: str, data: Json, intent: int = 0) -> None:
        for session in self.sessions.values():
            if (guild >> 22) % session.shard_count == session.shard and session.intents & intent == intent:
                session.dispatch(event, data)

    def move(self, guild: int, user: int, channel: int | None) -> None:
        """Put someone in a voice channel, or in none."""
        talking = self.world.in_voice.setdefault(guild, {})
        before = talking.pop(user, None)
        if channel:
            talking[user] = channel
        state = self.world.voice_state(guild, user)
        state |= {"guild_id": str(guild), "member": self.world.member(guild, user)}
        self.dispatch(guild, "VOICE_STATE_UPDATE", state, VOICE_STATES)
        if channel != before:
            self.on_move(guild, user)

    def drop(self, *, resumable: bool) -> None:
        for session in self.sessions.values():
            if session.line:
                session.line.close(4000)
            session.line = None
        if not resumable:
            self.sessions.clear()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self.open.wait()
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        line = Line(socket, request.query.get("compress") == "zlib-stream")
        writer = asyncio.create_task(line.write())
        line.say(HELLO, {"heartbeat_interval": 41250})
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._hear(line, json.decode(message.data), f"ws://{request.host}/gateway")
        finally:
            for session in self.sessions.values():
                if session.line is line:
                    session.line = None
            await asyncio.wait([writer], timeout=0.1)  # Let a close frame of ours go out first.
            writer.cancel()
        return socket

    def _hear(self, line: Line, frame: Json, url: str) -> None:
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            # discord.py notes a heartbeat's time after sending it, and warns of an answer that came sooner.
            asyncio.get_running_loop().call_later(0.05, line.say, ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self.token:
            line.close(4004)
        elif op == IDENTIFY:
            self._identify(line, data, url)
        elif op == RESUME:
            self._resume(line, data)
        elif op == VOICE_STATE:
            self.move(int(data["guild_id"]), BOT, data["channel_id"] and int(data["channel_id"]))

    def _identify(self, line: Line, data: Json, url: str) -> None:
        self.identifies += 1
        shard, count = data.get("shard", (0, 1))
        guilds = self.world.guilds(shard, count)
        faults = {
            4010: shard >= count,
            4011: len(guilds) > GUILDS_PER_SHARD,
            4014: data["intents"] & PRIVILEGED,
        }
        if code := next((code for code, found in faults.items() if found), None):
            line.close(code)
            return
        self.sessions = {
            name: old
            for name, old in self.sessions.items()
            if old.line or (old.shard_count == count and old.shard != shard)
        }
        name = f"session-{snowflake()}"
        session = self.sessions[name] = Session(shard, count, data["intents"], line)
        ready = {
            "v": 10,
            "user": self.world.user(BOT),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": name,
            "resume_gateway_url": url,
            "shard": [shard, count],
            "application": {"id": str(BOT), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", self.world.guild(guild))

    def _resume(self, line: Line, data: Json) -> None:
        session = self.sessions.get(data["session_id"])
        if not session or session.backlog[0][0] > data["seq"] + 1:
            line.say(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.line = line
        for sequence, frame in session.backlog:
            if sequence > data["seq"]:
                line.send(frame)
        session.dispatch("RESUMED", {})
