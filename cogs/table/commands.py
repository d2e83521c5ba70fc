"""`/table`: the table's buttons, for those who would rather type."""

import discord

from cogs.panels import open_table_panel
from cogs.records import send_record
from cogs.reply import Reply
from cogs.slash import slash, slash_group
from cogs.table.cog import TableCog
from core.refusal import Reason, Refused
from core.table.seating import Remove, StandUp


class TableCommands(TableCog):
    table = slash_group("commands.table")

    @slash("commands.table.show", table)
    async def show(self, interaction: discord.Interaction) -> None:
        reply = Reply.of(interaction)
        self.bot.poster.bring_down(self.view(reply), reply)

    @slash("commands.table.join", table)
    async def join(self, interaction: discord.Interaction) -> None:
        await self.bot.switchboard.answer("join", Reply.of(interaction))

    @slash("commands.table.leave", table)
    async def leave(self, interaction: discord.Interaction, computer: bool = False) -> None:
        await self.do(Reply.of(interaction), StandUp(hand_over=computer), done="left")

    @slash("commands.table.kick", table)
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        reply = Reply.of(interaction)
        table = self.view(reply).table
        if not (seats := table.seats_of(player.id)):
            raise Refused(Reason.NO_SUCH_PLAYER)
        await self.do(reply, Remove(seats[0].player), str(table.id))

    @slash("commands.table.end", table)
    async def end(self, interaction: discord.Interaction) -> None:
        await self.bot.switchboard.answer("end", Reply.of(interaction))

    @slash("commands.table.settings", table)
    async def settings(self, interaction: discord.Interaction) -> None:
        await open_table_panel(self.bot, Reply.of(interaction))

    @slash("commands.table.record", table)
    async def record(self, interaction: discord.Interaction) -> None:
        await send_record(self.bot, Reply.of(interaction))
