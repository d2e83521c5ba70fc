"""Where Discord's voice events and the dealer's updates come in."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from cogs.presses import press
from cogs.reply import Reply
from cogs.voice.house import House
from cogs.voice.offers import Offers
from cogs.voice.roll_call import RollCall
from cogs.voice.status import Statuses
from core.table.seating import SitDown
from core.table.table import Phase
from core.table.view import TableView, Update
from render.sound.studio import Studio

if TYPE_CHECKING:
    from cogs.bot import DiceBot


class Voice(commands.Cog):
    def __init__(self, bot: "DiceBot") -> None:
        self.bot = bot
        self.studio = Studio(bot.voices)
        self.houses: dict[int, House] = {}
        self._roll_call = RollCall(bot)
        self._offers = Offers(bot)
        self._statuses = Statuses(bot)
        # Threads of its own, so that a backlog of speech never holds up a picture.
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="sound")

    async def cog_load(self) -> None:
        self.bot.dealer.listeners.append(self._follow)

    async def cog_unload(self) -> None:
        self.bot.dealer.listeners.remove(self._follow)
        self._offers.withdraw_all()
        for house in list(self.houses.values()):
            house.close()
        self._threads.shutdown(wait=False)

    @press("accept_seat")
    async def accept_seat(self, reply: Reply, table: str) -> None:
        view = (await self.bot.dealer.submit(reply.channel, SitDown(), reply.actor, table=int(table))).view
        waits = view.on_turn and not view.playing_for(reply.user)
        await reply.private(reply.words("voice.offer.seated_for_later" if waits else "voice.offer.seated"))

    @commands.Cog.listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        guild = member.guild
        if before.channel == after.channel:
            return
        if member == guild.me and guild.id in self.houses:
            self.houses[guild.id].booth.seen_in(after.channel)
        rooms = {room.id for room in (before.channel, after.channel) if room and room != guild.afk_channel}
        for view in self.bot.dealer.views(guild.id):
            if view.table.voice in rooms and not member.bot:
                self._came_or_went(view, member, after)
        self._look_round(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A new session replays nothing that was missed, and has none of the old one's voice connections."""
        if house := self.houses.get(guild.id):
            house.booth.reconnect()
        self._look_round(guild.id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_connection(self, shard: int) -> None:
        for guild in {view.table.guild for view in self.bot.dealer.views()}:
            self._look_round(guild)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_update")
    async def on_rights_changed(self, changed: discord.abc.GuildChannel | discord.Role, *_: object) -> None:
        self._look_round(changed.guild.id)

    def _came_or_went(self, view: TableView, member: discord.Member, now: discord.VoiceState) -> None:
        if now.channel and now.channel.id == view.table.voice:
            self._offers.entered(view, member)
        else:
            self._offers.left(view, member)
        if view.table.phase is Phase.LOBBY and not view.table.seats_of(member.id):
            self.bot.poster.redraw(view)  # The lobby lists whom the host can still seat.

    def _follow(self, update: Update) -> None:
        table = update.view.table
        self._roll_call.follow(update)
        if table.voice:
            self._offers.follow(table)
            self._house(table.guild).follow(update)

    def _look_round(self, guild: int) -> None:
        views = self.bot.dealer.views(guild)
        for view in views:
            self._roll_call.count(view.table.channel)
        if any(view.table.voice for view in views):
            self._house(guild).review()

    def _house(self, guild: int) -> House:
        if guild not in self.houses:
            forget = partial(self.houses.pop, guild, None)
            self.houses[guild] = House(self.bot, guild, self._statuses, self.studio, self._threads, forget)
        return self.houses[guild]
