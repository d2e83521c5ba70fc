"""The line under the voice channel's name."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

import discord

from cogs.voice.link import VoiceLink
from core.dealer.clock import Alarm, Clock
from core.dealer.tasks import BackgroundTasks
from core.table.table import Phase
from core.table.view import TableView
from render.table.reader import table_words
from render.text.markup import dotted, plain

log = logging.getLogger(__name__)

REST = 15
"""Seconds between two requests. If the status changes more often, only its latest text is sent."""


def status_of(view: TableView) -> str:
    words, table, game = table_words(view), view.table, view.game
    if game is None:
        stage = words("voice.status.lobby")
    elif table.phase is Phase.FINISHED:
        stage = words("voice.status.won", name=plain(table.names[game.playing[0]]))
    else:
        stage = words("voice.status.paused" if table.clock.paused else "voice.status.round", round=game.round)
    title = words("voice.status.hundred_man", name=plain(view.hundred_man.name)) if view.hundred_man else ""
    return "🎲 " + dotted(words(f"{table.kind}.name"), stage, title)


def may_set(room: discord.VoiceChannel, *, inside: bool) -> bool:
    rights = room.permissions_for(room.guild.me)
    return rights.set_voice_channel_status and (inside or (rights.manage_channels and rights.connect))


@dataclass(slots=True)
class ChannelStatus:
    room: discord.VoiceChannel
    wanted: str | None = None
    shown: str | None = None
    refused: bool = False
    rest: Alarm | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Statuses:
    def __init__(self, link: VoiceLink, clock: Clock, tasks: BackgroundTasks) -> None:
        self._link, self._clock, self._tasks = link, clock, tasks
        self._statuses: dict[int, ChannelStatus] = {}

    def show(self, room: discord.VoiceChannel, text: str) -> None:
        if room.id not in self._statuses:
            self._statuses[room.id] = ChannelStatus(room)
        self._want(self._statuses[room.id], text)

    def clear(self, room: int) -> None:
        if status := self._statuses.get(room):
            self._want(status, None)

    async def caught_up(self, room: int) -> None:
        if status := self._statuses.get(room):
            await self._send(status)

    def _want(self, status: ChannelStatus, text: str | None) -> None:
        if text != status.wanted:
            status.wanted = text
            self._tasks.run(self._send(status))

    async def _send(self, status: ChannelStatus) -> None:
        async with status.lock:
            if status.wanted and status.wanted != status.shown and not (status.rest or status.refused):
                status.rest = self._clock.call_later(REST, partial(self._rested, status))
                await self._put(status, status.wanted)
            if status.wanted is None and status.shown:
                await self._put(status, None)
            if status.wanted is None and self._statuses.get(status.room.id) is status:
                del self._statuses[status.room.id]
                if status.rest:
                    status.rest.cancel()

    async def _put(self, status: ChannelStatus, text: str | None) -> None:
        """Nothing is tried twice: Discord bans an address that collects refusals."""
        before, status.shown = status.shown, text
        try:
            await self._link.set_status(status.room, text)
        except (discord.Forbidden, discord.NotFound):
            status.refused = True
            if text is not None:  # The old status is still there, and must be cleared in the end.
                status.shown = before
        except Exception as error:  # A status is decoration, and no reason to stay in a channel.
            log.warning("Could not set the status of voice channel %d: %s", status.room.id, error)

    def _rested(self, status: ChannelStatus) -> None:
        status.rest = None
        self._tasks.run(self._send(status))
