"""Telling the dealer who is in voice, and who has left the server. The dealer decides what follows."""

import asyncio
import logging
from contextlib import suppress

import discord

from cogs.messages.sent import TIME_LIMIT, UNDELIVERED, code_of
from core.commands.at_table.presence import VoiceSeen
from core.commands.at_table.seating import Remove
from core.dealer.dealer import Dealer
from core.dealer.tasks import BackgroundTasks
from core.moves import PlayerId
from core.refusal import Refused
from core.table.events import Reminded, TimedOut
from core.table.table import Absence, Phase, Seat, Table, TableKey
from core.table.view import Update

log = logging.getLogger(__name__)

UNKNOWN_MEMBER = 10007


class PresenceReporter:
    def __init__(self, client: discord.Client, dealer: Dealer, tasks: BackgroundTasks) -> None:
        self._client, self._dealer, self._tasks = client, dealer, tasks
        self._out_of_voice: dict[TableKey, set[PlayerId]] = {}
        self._checked_seats: dict[TableKey, tuple[Seat, ...]] = {}
        """By table, the seats as they were at the last check. A move that changes no seat needs no new check."""

    def check(self, channel: int) -> None:
        if self._unreported(channel):
            self._tasks.run(self._report(channel))

    def follow(self, update: Update) -> None:
        table = update.view.table
        were_out, checked = self._out_of_voice.pop(table.key, set()), self._checked_seats.pop(table.key, None)
        if table.phase is Phase.CLOSED:
            return
        self._checked_seats[table.key] = table.seats
        if table.seats != checked:
            self.check(table.channel)
        # Nobody tells us that a member left the server, so we look up whoever has just fallen silent.
        if out := {seat.player for seat in table.seats if seat.away is Absence.LEFT_VOICE}:
            self._out_of_voice[table.key] = out
        silent = out - were_out
        for event in update.events:
            if isinstance(event, Reminded):
                silent.add(event.player)
            elif isinstance(event, TimedOut):
                silent |= {event.player, table.host}
        for user in {table.people[player].member for player in silent if table.seat(player)}:
            if user:
                self._tasks.run(self._remove_if_gone(table, user))

    def _unreported(self, channel: int) -> VoiceSeen | None:
        view = self._dealer.view(channel)
        guild = self._guild(view.table) if view else None
        if view is None or guild is None:
            return None
        seen = VoiceSeen.at(view.table, _voice_channels(guild, view.table))
        return seen if seen.changes(view.table) else None

    async def _report(self, channel: int) -> None:
        with suppress(Refused):
            # Someone may come or go while the last report is being stored.
            while seen := self._unreported(channel):
                await self._dealer.submit(channel, seen)

    async def _remove_if_gone(self, table: Table, user: int) -> None:
        guild = self._guild(table)
        if guild is None or ((member := guild.get_member(user)) and member.voice):
            return
        try:
            async with asyncio.timeout(TIME_LIMIT):
                await guild.fetch_member(user)
        except UNDELIVERED as error:
            if code_of(error) != UNKNOWN_MEMBER:
                log.warning("Could not ask after a player in channel %d: %s", table.channel, error)
                return
            with suppress(Refused):
                await self._dealer.submit(
                    table.channel, Remove(table.seats_of(user)[0].player), table=table.id
                )

    def _guild(self, table: Table) -> discord.Guild | None:
        """In an outage every channel looks empty."""
        guild = self._client.get_guild(table.guild)
        return guild if guild and not guild.unavailable else None


def _voice_channels(guild: discord.Guild, table: Table) -> dict[int, int]:
    """Each seated account's voice channel. Voice states are complete even where the cache of members is not."""
    users = {person.user for person in table.seated}
    rooms = (room for room in (*guild.voice_channels, *guild.stage_channels) if room != guild.afk_channel)
    return {user: room.id for room in rooms for user in room.voice_states if user in users}
