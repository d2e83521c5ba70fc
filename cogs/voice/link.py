"""The seam at voice. A simulated server has no voice connection or status, so it brings its own link."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import takewhile
from typing import TYPE_CHECKING, Protocol

import discord

if TYPE_CHECKING:
    from discord.types.voice import GuildVoiceState

log = logging.getLogger(__name__)

VocalChannel = discord.VoiceChannel | discord.StageChannel

JOIN_SECONDS = 15
JOIN_AGAIN_AFTER = (1, 3)
"""Seconds, when the voice server closes the connection during the handshake."""
PACKET_SECONDS = 0.02
STUTTER_SECONDS = 2


class Speaker(Protocol):
    """The bot, sitting in one voice channel."""

    async def play(self, packets: Sequence[bytes]) -> None:
        """Play Opus packets of 20 ms, and return when they are done. Cancelling stops the sound."""

    async def leave(self) -> None: ...


class VoiceLink(Protocol):
    async def join(self, room: VocalChannel) -> Speaker: ...

    async def set_status(self, room: discord.VoiceChannel, status: str | None) -> None: ...


class Connection(Enum):
    READY = auto()
    UNENCRYPTED = auto()
    """Connected, but without the end-to-end encryption (DAVE) that Discord requires. Nobody would hear it."""
    DOWN = auto()
    KICKED = auto()


def connection_of(speaker: Speaker) -> Connection:
    """A speaker may have a `connection`. One that has none is always ready."""
    return getattr(speaker, "connection", Connection.READY)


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
            # So a connection that drops is given up, and the connection makes a new one.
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

    kicked = False
    ended = False

    async def on_voice_state_update(self, data: "GuildVoiceState") -> None:
        # When discord.py itself leaves, it is disconnected before Discord confirms that.
        self.kicked |= data["channel_id"] is None and self.is_connected()
        await super().on_voice_state_update(data)

    def cleanup(self) -> None:
        self.ended = True
        super().cleanup()


class DiscordSpeaker:
    def __init__(self, client: WatchedClient) -> None:
        self._client = client

    @property
    def connection(self) -> Connection:
        if self._client.kicked:
            return Connection.KICKED
        if not self._client.is_connected():
            return Connection.DOWN
        # There is a code just while the session has keys. Without them discord.py sends frames as they are.
        return Connection.READY if self._client.voice_privacy_code else Connection.UNENCRYPTED

    async def play(self, packets: Sequence[bytes]) -> None:
        if self.connection is not Connection.READY:
            return
        loop, done = asyncio.get_running_loop(), asyncio.Event()

        def finished(error: Exception | None) -> None:
            if error:
                log.error("The audio player failed", exc_info=error)
            loop.call_soon_threadsafe(done.set)

        self._client.play(Packets(self._for_player(packets)), after=finished)
        try:
            with suppress(TimeoutError):  # A player that loses its connection waits for it to return.
                await asyncio.wait_for(done.wait(), len(packets) * PACKET_SECONDS + STUTTER_SECONDS)
        finally:
            if self._client.is_playing():  # Each stop is a message to Discord.
                self._client.stop()

    async def leave(self) -> None:
        if not self._client.ended:  # Else discord.py would wait for a confirmation that never comes.
            await self._client.disconnect(force=True)

    def _for_player(self, packets: Sequence[bytes]) -> Iterator[bytes]:
        """Runs in the player's thread. The sound ends early if the connection or its keys go."""
        audible = takewhile(lambda _: self.connection is Connection.READY, packets)
        # The player waits 40 ms after its first packet, not 20. Starting with two leaves the listener no gap.
        if first := next(audible, None):
            self._client.send_audio_packet(first, encode=False)
        yield from audible


class Packets(discord.AudioSource):
    """Ready-made Opus, which discord.py sends as it is."""

    def __init__(self, packets: Iterator[bytes]) -> None:
        self._packets = packets

    def read(self) -> bytes:
        return next(self._packets, b"")

    def is_opus(self) -> bool:
        return True
