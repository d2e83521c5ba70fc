"""`/help`: the game at this table, by its settings."""

import discord
from discord import app_commands

from cogs.controls import button
from cogs.reply import Reply
from cogs.router import press
from cogs.slash import slash
from cogs.table.cog import TableCog
from core.games import GAMES
from render.text.table import teach


class Help(TableCog):
    async def cog_load(self) -> None:
        games = [app_commands.Choice(name=kind.capitalize(), value=kind) for kind in GAMES]
        app_commands.choices(game=games)(self.help_command)

    @slash("commands.help")
    async def help_command(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self.help(Reply.of(interaction), game)

    @press("help")
    async def help(self, reply: Reply, kind: str | None) -> None:
        view, words = self.dealer.view(reply.channel), reply.words
        settings = view.settings if view else (await self.dealer.layers(reply.guild)).settings
        kind = kind or (view.table.kind if view else next(iter(GAMES)))
        others = [
            button(words("buttons.explain", game=words(f"{k}.name")), "help", k) for k in GAMES if k != kind
        ]
        await reply.replace(teach(kind, settings, words, self.dice), [others])
