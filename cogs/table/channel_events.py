"""What Discord tells us about a table's surroundings: the connection, its channel, the talk in it."""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.members.permissions import is_adults_only
from cogs.screen.display import TableDisplay
from core.commands.at_table.hosting import ChannelGone, ChannelRestricted
from core.dealer.dealer import Dealer
from core.refusal import Refused
from core.table.pause import Audience
from data.sharding.shards import shard_of

listener = commands.Cog.listener


class ChannelEvents(commands.Cog):
    def __init__(self, client: discord.Client, dealer: Dealer, display: TableDisplay) -> None:
        self._client, self._dealer, self._display = client, dealer, display

    async def cog_load(self) -> None:
        await self._display.load()
        self._dealer.audiences.append(lambda _: Audience.REPORTING)
        self._dealer.listeners.insert(0, self._display.show)
        self._dealer.change_listeners.append(self._display.hear)

    async def cog_unload(self) -> None:
        self._display.stop()

    # Clocks run only while players can reach us.

    @listener("on_shard_ready")
    @listener("on_shard_resumed")
    async def connected(self, shard: int) -> None:
        reachable = [guild for guild in self._guilds_on(shard) if not self._in_outage(guild)]
        await self._dealer.start_clocks(reachable)
        for guild in reachable:
            await self._note_age_restrictions(guild)

    @listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._dealer.stop_clocks(self._guilds_on(shard))

    @listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._dealer.start_clocks([guild.id])
        await self._note_age_restrictions(guild.id)

    @listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._dealer.stop_clocks([guild.id])

    def _guilds_on(self, shard: int) -> Iterable[int]:
        guilds = {view.table.guild for view in self._dealer.views()}
        return [guild for guild in guilds if shard_of(guild, self._client.shard_count or 1) == shard]

    def _in_outage(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is not None and guild.unavailable

    # The channel

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        self._display.saw(message)

    @listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._display.saw_deleted(deleted.channel_id, {deleted.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._display.saw_deleted(deleted.channel_id, deleted.message_ids)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close(channel.id)

    @listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._close(deleted.thread_id)

    @listener("on_guild_channel_update")
    @listener("on_guild_role_update")
    @listener("on_member_update")
    async def rights_changed(
        self, _: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self._display.retry(after.guild.id)
        await self._note_age_restrictions(after.guild.id)

    @listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        """The raw event, because a thread that was archived is no longer in the cache."""
        self._display.retry(update.guild_id)
        await self._note_age_restrictions(update.guild_id)

    async def _note_age_restrictions(self, guild: int) -> None:
        """Check all of the server's tables, since a thread has the restriction of the channel that it is in."""
        known = self._client.get_guild(guild)  # The client would search every server for a channel.
        for table in (view.table for view in self._dealer.views(guild)):
            channel = known.get_channel_or_thread(table.channel) if known else None
            if channel and is_adults_only(channel) != table.adults_only:
                with suppress(Refused):
                    await self._dealer.submit(table.channel, ChannelRestricted(not table.adults_only))

    async def _close(self, channel: int) -> None:
        with suppress(Refused):
            await self._dealer.submit(channel, ChannelGone())
