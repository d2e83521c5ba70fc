"""Aapje's command and buttons."""

import discord

from cogs.reply import Reply
from cogs.router import press
from cogs.slash import slash
from cogs.table.cog import TableCog
from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.commands.moves import Play
from core.moves import Action


class Turns(TableCog):
    @slash("commands.aapje")
    async def aapje(self, interaction: discord.Interaction) -> None:
        await self.open_table(Reply.of(interaction), "aapje")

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
