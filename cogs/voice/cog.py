"""Where Discord's voice events and the dealer's updates come in."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import discord

from cogs.cog import Cog, CogServices
from cogs.interactions.reply import Reply
from cogs.interactions.router import press
from cogs.voice.connection import VoiceConnection
from cogs.voice.link import VoiceLink
from cogs.voice.offers import Offers
from cogs.voice.presence import PresenceReporter
from cogs.voice.server_voice import ServerVoice
from cogs.voice.status import Statuses
from core.commands.at_table.seating import SitDown
from core.table.table import Phase
from core.table.view import TableView, Update
from render.sound.renderer import SoundRenderer


class Voice(Cog):
    def __init__(
        self, services: CogServices, client: discord.Client, link: VoiceLink, voices: Path | None
    ) -> None:
        super().__init__(services)
        dealer, tasks = self.dealer, self.tasks
        self._client = client
        self._renderer = SoundRenderer(voices)
        self.servers: dict[int, ServerVoice] = {}
        self._presence = PresenceReporter(client, dealer, tasks)
        self._offers = Offers(dealer.clock, tasks)
        self._statuses = Statuses(link, dealer.clock, tasks)
        # Threads of its own, so that a backlog of speech never holds up a picture.
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="sound")
        self._connect = partial(VoiceConnection, link, dealer.clock, tasks, self._renderer, self._threads)

    async def cog_load(self) -> None:
        self.dealer.listeners.append(self._follow)

    async def cog_unload(self) -> None:
        self.dealer.listeners.remove(self._follow)
        self._offers.withdraw_all()
        for server in list(self.servers.values()):
            server.close()
        self._renderer.stop()
        self._threads.shutdown(wait=False)

    def sounds_for(self, view: TableView) -> bool:
        server = self.servers.get(view.table.guild)
        return server is not None and server.sounds_for(view)

    @press("accept_seat")
    async def accept_seat(self, reply: Reply, table: str) -> None:
        view = (await reply.press.submit(SitDown(), int(table))).view
        waits = view.on_turn and not view.playing_for(reply.user)
        await reply.private(reply.words("voice.offer.seated_for_later" if waits else "voice.offer.seated"))

    @Cog.listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        guild = member.guild
        if before.channel == after.channel:
            if member == guild.me:  # It may have been muted.
                self._review(guild.id)
            return
        if member == guild.me and guild.id in self.servers:
            self.servers[guild.id].connection.seen_in(after.channel)
        rooms = {room.id for room in (before.channel, after.channel) if room and room != guild.afk_channel}
        for view in self.dealer.views(guild.id):
            if view.table.voice in rooms and not member.bot:
                self._came_or_went(view, member, after)
        self._review(guild.id)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A new session replays nothing that was missed, and has none of the old one's voice connections."""
        if server := self.servers.get(guild.id):
            server.connection.reconnect()
        self._review(guild.id)

    @Cog.listener("on_shard_ready")
    @Cog.listener("on_shard_resumed")
    async def on_connection(self, shard: int) -> None:
        """Thousands of servers take seconds, so presses and heartbeats get their turn in between."""
        for guild in self._client.guilds:
            if guild.shard_id == shard and self.dealer.views(guild.id):
                self._review(guild.id)
                await asyncio.sleep(0)

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_channel_delete")
    @Cog.listener("on_guild_role_update")
    async def on_rights_changed(self, changed: discord.abc.GuildChannel | discord.Role, *_: object) -> None:
        self._review(changed.guild.id)

    def _came_or_went(self, view: TableView, member: discord.Member, now: discord.VoiceState) -> None:
        if now.channel and now.channel.id == view.table.voice:
            self._offers.entered(view, member)
        else:
            self._offers.left(view, member)
        if view.table.phase is Phase.LOBBY and not view.table.seats_of(member.id):
            self.display.redraw(view)  # The lobby lists whom the host can still seat.

    def _follow(self, update: Update) -> None:
        table = update.view.table
        self._presence.follow(update)
        if table.voice:
            self._offers.follow(table)
            self._server(table.guild).follow(update)

    def _review(self, guild: int) -> None:
        views = self.dealer.views(guild)
        for view in views:
            self._presence.check(view.table.channel)
        if any(view.table.voice for view in views):
            self._server(guild).review()

    def _server(self, guild: int) -> ServerVoice:
        if guild not in self.servers:
            forget = partial(self.servers.pop, guild, None)
            self.servers[guild] = ServerVoice(
                self._client, self.dealer, self.display, guild, self._statuses, self._connect, forget
            )
        return self.servers[guild]
