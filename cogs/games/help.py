"""`/help`: the game at this table, by its settings."""

import discord
from discord import app_commands

from cogs.controls import button
from cogs.presses import press
from cogs.reply import Reply
from cogs.slash import slash
from cogs.table.cog import TableCog
from core.games import GAMES
from render.text.help import teach


class Help(TableCog):
    @slash("commands.help")
    @app_commands.choices(game=[app_commands.Choice(name=kind.capitalize(), value=kind) for kind in GAMES])
    async def help_command(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self.help(Reply.of(interaction), game)

    @press("help")
    async def help(self, reply: Reply, kind: str | None) -> None:
        view, words = self.bot.dealer.view(reply.channel), reply.words
        settings = view.settings if view else (await self.bot.dealer.layers(reply.guild)).settings
        kind = kind or (view.table.kind if view else "perudo")
        others = [
            button(words("buttons.explain", game=words(f"{k}.name")), "help", k) for k in GAMES if k != kind
        ]
        await reply.replace(teach(kind, settings, words, self.bot.dice), [others])
