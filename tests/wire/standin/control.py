"""What a driver can do: act as a user, look at a channel, and make Discord misbehave.

A driver sends `[number, method, arguments]` over one websocket and gets `[number, result, error]` back.
"""

import asyncio
import gc
import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from aiohttp import web
from msgspec import json

from tests.wire.standin.activities import OAuth
from tests.wire.standin.chat import Draft, PrivateChange
from tests.wire.standin.door import Door, Fault
from tests.wire.standin.gateway import GUILDS
from tests.wire.standin.limits import Json
from tests.wire.standin.listener import Listener
from tests.wire.standin.rates import Rates
from tests.wire.standin.voice import VoiceServer
from tests.wire.standin.world import BOT, EVERYONE, RIGHTS, guild_of


class Control:
    def __init__(self, door: Door, voice: VoiceServer, oauth: OAuth) -> None:
        self.door, self.routes, self.voice, self.oauth = door, door.routes, voice, oauth
        self.interactions, self.chat, self.world = (
            self.routes.interactions,
            self.routes.chat,
            self.routes.world,
        )
        self.gateway = self.chat.gateway

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, max_msg_size=0)
        await socket.prepare(request)
        async with asyncio.TaskGroup() as calls:
            async for message in socket:
                calls.create_task(self._call(socket, *json.decode(message.data)))
        return socket

    async def _call(self, socket: web.WebSocketResponse, number: int, method: str, arguments: Json) -> None:
        try:
            result = getattr(self, method)(**arguments)
            reply = [number, await result if asyncio.iscoroutine(result) else result, None]
        except Exception as error:
            reply = [number, None, repr(error)]
        with suppress(ConnectionError):
            await socket.send_bytes(json.encode(reply))

    # Users

    async def interact(
        self,
        kind: int,
        channel: int,
        user: int,
        data: Json,
        locale: str,
        message: Json | None,
        patience: float,
        aiming: float = 0,
    ) -> Json:
        """`message` is the one on the user's screen, which may be outdated by now."""
        await self.chat.channels[channel].be_still_for(aiming)
        guild = guild_of(channel)
        if chosen := data.pop("users", None):
            members = {
                key: self.world.member(guild, int(key)) | {"permissions": str(EVERYONE)} for key in chosen
            }
            data["resolved"] = {
                "users": {key: members[key].pop("user") for key in chosen},
                "members": members,
            }
        interaction = self.interactions.begin(kind, channel, user, data, locale, message)
        return await self.interactions.outcome(interaction, patience)

    async def read(
        self, channel: int, user: int | None, last: int, after: int = -1, patience: float = 0
    ) -> Json:
        """The last messages that a user sees, once the channel's version has passed `after`."""
        chat = self.chat.channels[channel]
        await chat.pass_version(after, patience)
        return {"version": chat.version, "messages": chat.seen_by(user, last)}

    def say(self, channel: int, user: int, text: str) -> None:
        self.chat.post(channel, Draft({"content": text}), author=user)

    def delete(self, channel: int, message: int) -> None:
        self.chat.delete(self.chat.find(channel, message))

    def rename(self, user: int, name: str) -> None:
        self.world.names[user] = name

    def enter_voice(self, user: int, channel: int | None) -> None:
        self.gateway.move(guild_of(user), user, channel)

    def listen(self, user: int) -> None:
        """From now on, keep what this person hears. The others in a call only take part in its encryption."""
        self.voice.listeners[user] = Listener()

    def move_bot(self, guild: int, channel: int | None) -> None:
        """As a moderator does. To no channel is a kick."""
        self.gateway.move(guild, BOT, channel)

    def enable_activities(self) -> None:
        entry_point = {"name": "launch", "description": "Launch an activity", "type": 4, "handler": 2}
        self.routes.commands.append(entry_point | {"id": "1", "application_id": str(BOT)})

    def enter_activity(self, user: int, channel: int) -> str:
        """Their code, as the practice table's frame makes it."""
        self.world.in_activity.setdefault(str(channel), set()).add(user)
        if self.world.unkind:
            self.world.listed_late[str(channel)] = user
        self.oauth.codes[f"{user}-en"] = user
        return f"{user}-en"

    def add_bot(self, guild: int) -> None:
        """As an admin does with the invite link."""
        self.world.added[guild] = datetime.now(UTC).isoformat()
        joined = {key: value for key, value in self.world.guild(guild).items() if key != "unavailable"}
        self.gateway.dispatch(guild, "GUILD_CREATE", joined)

    def deny(self, channel: int, rights: list[str]) -> None:
        """Take exactly these rights from the bot in one channel."""
        self.world.denied[channel] = sum(RIGHTS[right] for right in rights)
        self.gateway.dispatch(guild_of(channel), "CHANNEL_UPDATE", self.world.channel(channel), GUILDS)

    # Discord

    def inject(self, **fault: Any) -> None:
        self.door.faults.append(Fault(**fault))

    def be_kind(self) -> None:
        self.world.unkind = False

    def blemishes(self) -> list[str]:
        return self.world.blemishes

    def drop_emojis(self) -> None:
        self.chat.emojis.clear()

    def untold(self) -> list[str]:
        return self.door.untold

    def heal(self) -> None:
        self.door.faults.clear()
        self.gateway.open.set()
        self.voice.exchanging_keys.set()

    def limit(self, **rates: Any) -> None:
        self.door.rates = Rates(**rates)

    def age_tokens(self, seconds: float) -> None:
        for interaction in self.interactions.by_token.values():
            interaction.began -= seconds

    def disconnect(self, resumable: bool) -> None:
        """Drop every shard, and let none back in until `heal`."""
        self.gateway.open.clear()
        self.gateway.drop(resumable=resumable)

    def hold_keys(self) -> None:
        """Let the bot connect to voice, but not into a DAVE group until `heal`."""
        self.voice.exchanging_keys.clear()

    def drop_voice(self, guild: int, code: int | None) -> None:
        """Close the bot's voice websocket with this code, or cut it without one."""
        self.voice.calls[guild].close(code)

    def block_udp(self) -> None:
        self.voice.media.blocked = True

    def set_in_portal(self, **application: Any) -> None:
        self.routes.portal |= application

    def drop_command(self, name: str) -> None:
        self.routes.commands = [command for command in self.routes.commands if command["name"] != name]

    def reset_token(self, token: str) -> None:
        self.gateway.token = token
        self.gateway.drop(resumable=False)

    # Looking on

    def keep_bodies(self, keep: bool) -> None:
        self.door.keep_bodies = keep

    def forget(self) -> None:
        """Between the parts of a long run, when nothing is under way."""
        for kept in (self.door.log, self.chat.channels, self.interactions.by_token, self.door.rates.buckets):
            kept.clear()
        gc.collect()

    def requests(self, start: int = 0) -> list[Json]:
        return self.door.log[start:]

    def watch_private(self) -> None:
        self.chat.private_changes = []

    def private_changes(self) -> list[PrivateChange] | None:
        """Since `watch_private`."""
        return self.chat.private_changes

    def commands(self) -> list[Json]:
        return self.routes.commands

    def voice_status(self, channel: int) -> str | None:
        return self.world.voice_status.get(channel)

    def voice_server(self) -> Json:
        return {"ports": [self.voice.port, self.voice.media.port], "certificate": self.voice.certificate}

    def call(self, guild: int) -> Json:
        """Where the bot is, which of its connections this is, and who shares its keys."""
        call = self.voice.calls.get(guild)
        return {
            "channel": self.world.in_voice.get(guild, {}).get(BOT),
            "connection": call and call.ssrc,
            "group": sorted(call.group.members) if call else [],
            "unencrypted": self.voice.unencrypted[guild],
        }

    def heard(self, user: int, start: int = 0, packets: bool = True) -> Json:
        """A listener's sounds. Bytes travel as base 64."""
        listener = self.voice.listeners[user]
        sounds = listener.sounds[start:]
        return {
            "arrivals": [[arrived for arrived, _ in sound] for sound in sounds],
            "packets": [[packet for _, packet in sound] for sound in sounds] if packets else None,
            "lost": listener.lost,
        }

    async def falls_quiet(self, user: int, after: float, seconds: float) -> None:
        """Returns once a listener has heard something since `after`, and then nothing for some seconds."""
        listener = self.voice.listeners[user]
        while (wait := listener.last_frame + seconds - time.monotonic()) > 0 or listener.last_frame < after:
            await asyncio.sleep(wait if wait > 0 else seconds)
            self.voice.media.drain()

    def status(self) -> Json:
        return {
            "shards": sorted(session.shard for session in self.gateway.sessions.values() if session.line),
            "identifies": self.gateway.identifies,
            "resumes": self.gateway.resumes,
            "requests": len(self.door.log),
        }
