"""`/stats`."""

import discord

from cogs.interactions.reply import Reply, UserError
from cogs.interactions.slash import slash
from cogs.members.names import name_of
from cogs.stats.cog import StatsCog
from core.table.actor import Account
from data.stats import boards, cards
from render.charts.card import draw_card
from render.painter.client import draw
from render.post import Post
from render.text.markup import plain
from render.text.stats.figures import masked


class PlayerCard(StatsCog):
    @slash("stats.commands.stats")
    async def stats(self, reply: Reply, player: discord.Member | None = None) -> None:
        member = player or reply.interaction.user
        context = await self.context(reply)
        async with self.database.snapshot() as connection:
            person = await boards.member(connection, reply.guild, Account(member.id, name_of(member)))
            if person.hidden and member.id != reply.user:
                raise UserError(reply.words("stats.card.hidden", name=plain(name_of(member))))
            card = await cards.card(connection, reply.guild, person, context.now)
        rival = [masked(card.rival, context.words)] if card.rival else []
        portraits = await self.portraits(reply, [person, *rival])
        post = Post(picture=await draw(draw_card, card, portraits, context.words, context.zone))
        await (reply.private if person.hidden else reply.public)(post)
