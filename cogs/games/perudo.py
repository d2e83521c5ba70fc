"""Perudo: opening a table, peeking, and the two calls."""

import discord
from discord import ButtonStyle

from cogs.controls import button, in_rows
from cogs.games.cup import CupCog
from cogs.presses import press
from cogs.reply import Reply
from cogs.slash import slash
from cogs.table.lobby import open_table
from core.people import Person
from core.perudo.bid import Dudo, Exact
from core.perudo.view import PerudoView
from core.table.view import TableView
from render.text.perudo import shown


class Perudo(CupCog):
    @slash("commands.perudo")
    async def perudo(self, interaction: discord.Interaction) -> None:
        await open_table(self.bot, Reply.of(interaction), "perudo")

    @slash("commands.dice")
    async def dice_command(self, interaction: discord.Interaction) -> None:
        await self.dice(Reply.of(interaction))

    @press("dice")
    async def dice(self, reply: Reply, table: str | None = None, player: str | None = None) -> None:
        await self.show_cup(reply, self.view(reply, table), player)

    @press("cover")
    async def cover(self, reply: Reply, table: str) -> None:
        view = self.bot.dealer.view(reply.channel)
        await reply.replace(reply.words("perudo.covered"), self.peek_row(reply, view) if view else ())

    @slash("commands.dudo")
    async def dudo_command(self, interaction: discord.Interaction) -> None:
        await self.dudo(Reply.of(interaction))

    @press("dudo")
    async def dudo(self, reply: Reply, table: str | None = None, stamp: str | None = None) -> None:
        await self.play(reply, Dudo(), table, stamp)

    @slash("commands.exact")
    async def exact_command(self, interaction: discord.Interaction) -> None:
        """The command names no bid, so the standing one is shown first."""
        reply = Reply.of(interaction)
        view = self.view(reply)
        game = self.game(reply, view)
        if callers := _callers(view, game, reply.user):
            await self._ask_exact(reply, view, game, callers)
        else:
            await self.play(reply, Exact(), None, str(view.table.stamp))  # The rules will say why not.

    @press("exact")
    async def exact(self, reply: Reply, table: str, stamp: str, player: str | None = None) -> None:
        view = self.view(reply, table)
        game = self.game(reply, view)
        callers = _callers(view, game, reply.user)
        if player is None and len(callers) > 1 and int(stamp) == view.table.stamp:
            await self._ask_exact(reply, view, game, callers)
        else:
            await self.play(reply, Exact(), table, stamp, player or (callers[0].id if callers else None))

    async def _ask_exact(
        self, reply: Reply, view: TableView, game: PerudoView, callers: list[Person]
    ) -> None:
        assert game.bid is not None
        teller, words, turn = self.teller(reply, view), reply.words, (view.table.id, view.table.stamp)
        label = "buttons.exact" if len(callers) == 1 else "buttons.exact_by"
        buttons = [
            button(words(label, name=p.name), "exact", *turn, p.id, style=ButtonStyle.success)
            for p in callers
        ]
        question = words(
            "perudo.exact_sure", bid=shown(teller, game.bid, game.jokers_wild), name=teller.name(game.bidder)
        )
        await reply.replace(question, in_rows(buttons, 3))


def _callers(view: TableView, game: PerudoView, user: int) -> list[Person]:
    return [person for person in view.playing_for(user) if game.may_call_exact(person.id)]
