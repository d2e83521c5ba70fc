"""The bot's voice, played by every open page whose seat is in the voice channel."""

import asyncio
from collections.abc import Sequence

import discord

from cogs.voice.link import PACKET_SECONDS, Connection, Speaker, VocalChannel
from dobbeltafel.practice.simulation.guild import MadeUpServer
from render.sound.opus import ogg

SILENCE = b""


class Loudspeaker:
    """Both the bot's `VoiceLink` and its `Speaker`, since the made-up server has one voice channel."""

    connection = Connection.READY

    def __init__(self, server: MadeUpServer) -> None:
        self._server = server

    async def join(self, room: VocalChannel) -> Speaker:
        self._server.set_in_voice(self._server.simulator.bot_user.id, True)
        return self

    async def leave(self) -> None:
        self._server.set_in_voice(self._server.simulator.bot_user.id, False)

    async def set_status(self, room: discord.VoiceChannel, status: str | None) -> None:
        self._server.simulator.voice_statuses[room.id] = status or ""
        self._server.simulator.changed()

    async def play(self, packets: Sequence[bytes]) -> None:
        self._sound(await asyncio.to_thread(ogg, packets))
        try:
            await asyncio.sleep(len(packets) * PACKET_SECONDS)
        except asyncio.CancelledError:
            self._sound(SILENCE)
            raise

    def _sound(self, clip: bytes) -> None:
        for listener in self._server.sound_listeners:
            listener(clip)
