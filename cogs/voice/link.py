"""The seam at voice. A simulated server has no voice connection or status, so it brings its own link."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import discord

VoiceRoom = discord.VoiceChannel | discord.StageChannel

JOIN_SECONDS = 15
PACKET_SECONDS = 0.02
STUTTER_SECONDS = 2


class Speaker(Protocol):
    """The bot, sitting in one voice channel."""

    async def play(self, packets: Sequence[bytes]) -> None:
        """Play Opus packets of 20 ms, and return when they are done. Cancelling stops the sound."""

    async def leave(self) -> None: ...


class VoiceLink(Protocol):
    async def join(self, room: VoiceRoom) -> Speaker: ...

    async def set_status(self, room: discord.VoiceChannel, status: str | None) -> None: ...


class DiscordLink:
    async def join(self, room: VoiceRoom) -> Speaker:
        if leftover := room.guild.voice_client:
            await leftover.disconnect(force=True)
        try:
            return DiscordSpeaker(await room.connect(timeout=JOIN_SECONDS, self_deaf=True))
        except BaseException:
            # discord.py keeps a half-made connection, which would refuse every later one.
            if half_made := room.guild.voice_client:
                await half_made.disconnect(force=True)
            raise

    async def set_status(self, room: discord.VoiceChannel, status: str | None) -> None:
        await room.edit(status=status)


class DiscordSpeaker:
    def __init__(self, client: discord.VoiceClient) -> None:
        self._client = client

    async def play(self, packets: Sequence[bytes]) -> None:
        if not self._client.is_connected():
            return  # discord.py is reconnecting, and by then this is old news.
        loop, done = asyncio.get_running_loop(), asyncio.Event()
        self._client.play(Packets(packets), after=lambda _error: loop.call_soon_threadsafe(done.set))
        try:
            with suppress(TimeoutError):  # A player that loses its connection waits for it to return.
                await asyncio.wait_for(done.wait(), len(packets) * PACKET_SECONDS + STUTTER_SECONDS)
        finally:
            self._client.stop()

    async def leave(self) -> None:
        await self._client.disconnect(force=True)


class Packets(discord.AudioSource):
    """Ready-made Opus, which discord.py sends as it is."""

    def __init__(self, packets: Sequence[bytes]) -> None:
        self._packets = iter(packets)

    def read(self) -> bytes:
        return next(self._packets, b"")

    def is_opus(self) -> bool:
        return True
