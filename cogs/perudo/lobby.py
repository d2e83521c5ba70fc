"""Opening a table for Perudo, and its quick game."""

import discord

from cogs.controls import Control, button
from cogs.reply import Reply
from cogs.router import press
from cogs.slash import slash
from cogs.table.cog import TableCog
from core.commands.offers import PersonalView
from core.commands.settings import ChangeTableSettings
from render.text.table_text import TableText

LARGE_LOBBY = 6
QUICK_DICE = 3


class PerudoLobby(TableCog):
    @slash("commands.perudo")
    async def perudo(self, interaction: discord.Interaction) -> None:
        await self.open_table(Reply.of(interaction), "perudo")

    @press("quick")
    async def quick_game(self, reply: Reply, table: str) -> None:
        await self.do(reply, ChangeTableSettings({"perudo.dice": QUICK_DICE}), table)


def offers(texts: TableText) -> list[Control]:
    table, view = texts.table, texts.view
    quick = button(texts.words("buttons.quick", count=QUICK_DICE), "quick", table.id, emoji="⚡")
    slow = len(table.seats) >= LARGE_LOBBY and view.settings.perudo.dice > QUICK_DICE
    return [quick] if slow and PersonalView.of_host(view).may(ChangeTableSettings({})) else []
