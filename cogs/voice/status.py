"""The line under the voice channel's name."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

import discord

from core.clock import Alarm
from core.table.table import Phase
from core.table.view import TableView
from render.text.markup import dotted, plain
from render.text.teller import table_words

if TYPE_CHECKING:
    from cogs.bot import DiceBot

log = logging.getLogger(__name__)

REST = 15
"""Seconds between two changes. Only the last of those that fall in between is sent."""


def status_of(view: TableView) -> str:
    words, table, game = table_words(view), view.table, view.game
    if game is None:
        stage = words("voice.status.lobby")
    elif table.phase is Phase.FINISHED:
        stage = words("voice.status.won", name=plain(table.people[game.playing[0]].name))
    else:
        stage = words("voice.status.paused" if table.clock.paused else "voice.status.round", round=game.round)
    title = words("voice.status.hundred_man", name=plain(view.hundred_man.name)) if view.hundred_man else ""
    return "🎲 " + dotted(words(f"{table.kind}.name"), stage, title)


def may_set(room: discord.VoiceChannel, *, inside: bool) -> bool:
    rights = room.permissions_for(room.guild.me)
    return rights.set_voice_channel_status and (inside or (rights.manage_channels and rights.connect))


@dataclass(slots=True)
class Sign:
    room: discord.VoiceChannel
    wanted: str | None = None
    shown: str | None = None
    refused: bool = False
    rest: Alarm | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Statuses:
    def __init__(self, bot: "DiceBot") -> None:
        self._bot = bot
        self._signs: dict[int, Sign] = {}

    def show(self, room: discord.VoiceChannel, text: str) -> None:
        if room.id not in self._signs:
            self._signs[room.id] = Sign(room)
        self._want(self._signs[room.id], text)

    def clear(self, room: int) -> None:
        if sign := self._signs.get(room):
            self._want(sign, None)

    async def caught_up(self, room: int) -> None:
        if sign := self._signs.get(room):
            await self._send(sign)

    def _want(self, sign: Sign, text: str | None) -> None:
        if text != sign.wanted:
            sign.wanted = text
            self._bot.errands.run(self._send(sign))

    async def _send(self, sign: Sign) -> None:
        async with sign.lock:
            if sign.wanted and sign.wanted != sign.shown and not (sign.rest or sign.refused):
                sign.rest = self._bot.dealer.clock.call_later(REST, partial(self._rested, sign))
                await self._put(sign, sign.wanted)
            if sign.wanted is None and sign.shown:
                await self._put(sign, None)
            if sign.wanted is None and self._signs.get(sign.room.id) is sign:
                del self._signs[sign.room.id]
                if sign.rest:
                    sign.rest.cancel()

    async def _put(self, sign: Sign, text: str | None) -> None:
        """Nothing is tried twice: Discord bans an address that collects refusals."""
        before, sign.shown = sign.shown, text
        try:
            await self._bot.voice_link.set_status(sign.room, text)
        except (discord.Forbidden, discord.NotFound):
            sign.refused, sign.shown = True, text and before
        except Exception as error:  # A status is decoration, and no reason to stay in a channel.
            log.warning("Could not set the status of voice channel %d: %s", sign.room.id, error)

    def _rested(self, sign: Sign) -> None:
        sign.rest = None
        self._bot.errands.run(self._send(sign))
