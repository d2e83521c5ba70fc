"""Aapje's command and buttons."""

import discord

from cogs.presses import press
from cogs.reply import Reply
from cogs.slash import slash
from cogs.table.cog import TableCog
from cogs.table.lobby import open_table
from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.moves import Action
from core.table.moves import Play


class Aapje(TableCog):
    @slash("commands.aapje")
    async def aapje(self, interaction: discord.Interaction) -> None:
        await open_table(self.bot, Reply.of(interaction), "aapje")

    @press("throw")
    async def throw(self, reply: Reply, table: str, stamp: str) -> None:
        await self._play(reply, Throw(), table, stamp)

    @press("hold")
    async def hold(self, reply: Reply, table: str, stamp: str, die: str) -> None:
        await self._play(reply, Hold(int(die)), table, stamp)

    @press("point")
    async def point(self, reply: Reply, table: str, stamp: str, target: str = "") -> None:
        await self._play(reply, Point(target or reply.values[0]), table, stamp)

    @press("stop")
    async def stop(self, reply: Reply, table: str, stamp: str) -> None:
        await self._play(reply, Stop(), table, stamp)

    @press("skip")
    async def skip(self, reply: Reply, table: str, stamp: str) -> None:
        await self._play(reply, Skip(), table, stamp)

    async def _play(self, reply: Reply, action: Action, table: str, stamp: str) -> None:
        await self.do(reply, Play(action, int(stamp)), table)
