"""`/stats`."""

from typing import TYPE_CHECKING, Any

import discord
from discord.ext import commands

from cogs.easel import draw
from cogs.reply import Reply, Sorry
from cogs.slash import slash
from cogs.stats.audience import Audience
from cogs.stats.sitters import Sitters
from core.people import Account
from data.stats import boards, cards
from render.charts.card import draw_card
from render.post import Post
from render.text.markup import plain
from render.text.stats import masked

if TYPE_CHECKING:
    from cogs.bot import DiceBot


class PlayerCard(commands.Cog):
    def __init__(self, bot: "DiceBot", sitters: Sitters) -> None:
        self._bot, self._sitters = bot, sitters

    @slash("stats.commands.stats")
    async def stats(
        self, interaction: discord.Interaction[Any], player: discord.Member | None = None
    ) -> None:
        reply, member = Reply.of(interaction), player or interaction.user
        audience = await Audience.of(self._bot, reply)
        async with self._bot.database.snapshot() as connection:
            person = await boards.member(connection, reply.guild, Account(member.id, member.display_name))
            if person.hidden and member.id != reply.user:
                raise Sorry(reply.words("stats.card.hidden", name=plain(member.display_name)))
            card = await cards.card(connection, reply.guild, person, audience.now)
        rival = [masked(card.rival, audience.words)] if card.rival else []
        portraits = await self._sitters.portraits(reply, [person, *rival])
        post = Post(picture=await draw(draw_card, card, portraits, audience.words, audience.zone))
        await (reply.private if person.hidden else reply.public)(post)
