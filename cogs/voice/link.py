"""Joining, playing and setting a status on Discord. A simulated server has none of these, and brings its own link."""

import asyncio
from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Protocol

import discord

if TYPE_CHECKING:
    from discord.types.voice import GuildVoiceState, VoiceServerUpdate

VocalChannel = discord.VoiceChannel | discord.StageChannel

JOIN_SECONDS = 15
JOIN_AGAIN_AFTER = (1, 3)
"""Seconds, when the voice server closes the connection during the handshake."""
LEAVING_SECONDS = 0.5
"""discord.py sometimes tells Discord twice that it leaves. The second answer would end the next connection."""
STEPS_BETWEEN_UPDATES = 10
"""Turns of the event loop. discord.py needs four to be listening again."""
PACKET_SECONDS = 0.02
END_OF_SOUND = (b"\xf8\xff\xfe",) * 5
"""Five frames of silence, so that a listener's decoder does not blend one sound into the next."""


class Connection(Enum):
    READY = auto()
    UNENCRYPTED = auto()
    """Connected, but without the end-to-end encryption (DAVE) that Discord requires. Nobody would hear it."""
    DOWN = auto()
    KICKED = auto()


class Speaker(Protocol):
    """The bot, sitting in one voice channel."""

    @property
    def connection(self) -> Connection: ...

    async def play(self, packets: Sequence[bytes]) -> None:
        """Play Opus packets of 20 ms, and return when they are done. Cancelling stops the sound."""

    async def leave(self) -> None: ...


class VoiceLink(Protocol):
    async def join(self, room: VocalChannel) -> Speaker: ...

    async def set_status(self, room: discord.VoiceChannel, status: str | None) -> None: ...


class DiscordLink:
    async def join(self, room: VocalChannel) -> Speaker:
        for pause in JOIN_AGAIN_AFTER:
            try:
                return await self._connect(room)
            except discord.ConnectionClosed:
                await asyncio.sleep(pause)
        return await self._connect(room)

    async def _connect(self, room: VocalChannel) -> Speaker:
        if leftover := room.guild.voice_client:
            await leftover.disconnect(force=True)
        try:
            # discord.py's own reconnect can hang for good, with its UDP reader still on the old socket.
            # So a connection that drops is given up, and `VoiceConnection` joins again.
            client = await room.connect(
                timeout=JOIN_SECONDS, reconnect=False, self_deaf=True, cls=WatchedClient
            )
            return DiscordSpeaker(client)
        except BaseException:
            # discord.py keeps a half-made connection, which would refuse every later one.
            if half_made := room.guild.voice_client:
                await half_made.disconnect(force=True)
            raise

    async def set_status(self, room: discord.VoiceChannel, status: str | None) -> None:
        await room.edit(status=status)


class WatchedClient(discord.VoiceClient):
    """Remembers how its connection ended. From outside, discord.py giving up looks just like a kick."""

    def __init__(self, client: discord.Client, channel: discord.abc.Connectable) -> None:
        super().__init__(client, channel)
        self.kicked = self.ended = False
        self._updates = asyncio.Lock()

    async def on_voice_state_update(self, data: "GuildVoiceState") -> None:
        # When discord.py itself leaves, it is disconnected before Discord confirms that.
        self.kicked |= data["channel_id"] is None and self.is_connected()
        await self._space_out()
        await super().on_voice_state_update(data)

    async def on_voice_server_update(self, data: "VoiceServerUpdate") -> None:
        await self._space_out()
        await super().on_voice_server_update(data)

    async def _space_out(self) -> None:
        """A joining discord.py misses an update that comes just as it wakes from the last, and then times out."""
        async with self._updates:
            for _ in range(STEPS_BETWEEN_UPDATES):
                await asyncio.sleep(0)

    def cleanup(self) -> None:
        self.ended = True
        super().cleanup()


class DiscordSpeaker:
    def __init__(self, client: WatchedClient) -> None:
        self._client = client
        self._dead_socket: object = None

    @property
    def connection(self) -> Connection:
        if self._client.kicked:
            return Connection.KICKED
        if not self._client.is_connected() or self._client.ws is self._dead_socket:
            return Connection.DOWN
        # There is a code just while the session has keys. Without them discord.py sends frames as they are.
        return Connection.READY if self._client.voice_privacy_code else Connection.UNENCRYPTED

    async def play(self, packets: Sequence[bytes]) -> None:
        """Paced on the event loop. discord.py's player starts a thread for each sound, and dozens of those
        keep the interpreter lock from the presses. The sound ends early if the connection or its keys go.
        """
        if self.connection is not Connection.READY:
            return
        loop = asyncio.get_running_loop()
        await self._say_speaking(discord.SpeakingState.voice)
        try:
            # All speakers keep to one grid of times, so that the loop wakes once for all their packets.
            due = loop.time() // PACKET_SECONDS * PACKET_SECONDS
            for packet in packets:
                if self.connection is not Connection.READY:
                    break
                self._client.send_audio_packet(packet, encode=False)
                due += PACKET_SECONDS
                await asyncio.sleep(due - loop.time())
        finally:
            if self._client.is_connected():
                for packet in END_OF_SOUND:
                    self._client.send_audio_packet(packet, encode=False)
                await self._say_speaking(discord.SpeakingState.none)

    async def leave(self) -> None:
        if not self._client.ended:  # Else discord.py would wait for a confirmation that never comes.
            await self._client.disconnect(force=True)
            await asyncio.sleep(LEAVING_SECONDS)

    async def _say_speaking(self, state: discord.SpeakingState) -> None:
        """Discord wants this before any audio. discord.py documents no call for it; this is its player's."""
        socket = self._client.ws
        try:
            await socket.speak(state)
        except ConnectionError:  # discord.py does not notice a socket that dropped while it was writing.
            self._dead_socket = socket
