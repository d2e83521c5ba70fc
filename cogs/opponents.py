"""Computers at the tables, and the review after a game."""

import asyncio

from discord.ext import commands

from cogs.bot import DiceBot
from cogs.presses import press
from cogs.reply import Reply, Sorry
from core.history import History
from core.opponents.driver import Opponents
from core.review import review
from data.history import history
from render.text.review import review_post


class OpponentsCog(commands.Cog, name="Opponents"):
    def __init__(self, bot: DiceBot) -> None:
        self.bot = bot
        self.opponents = Opponents(bot.dealer)

    async def cog_load(self) -> None:
        self.opponents.attach()

    async def cog_unload(self) -> None:
        self.opponents.detach()

    @press("review")
    async def show_review(self, reply: Reply, game_id: str) -> None:
        """One message for the presser, and one for each of their guests."""
        game = await self._ended_game(reply, int(game_id))
        players = (game.people[player] for player in game.opening.players)
        own = sorted((each for each in players if each.user == reply.user), key=lambda each: each.guest)
        if not own:
            raise Sorry(reply.words("review.not_yours"))
        for person in own:
            reviewed = await asyncio.to_thread(review, game, person.id)
            await reply.private(review_post(person, reviewed, reply.words, self.bot.dice))

    async def _ended_game(self, reply: Reply, game_id: int) -> History:
        async with self.bot.database.snapshot() as connection:
            game = await history(connection, reply.guild, game_id)
        if game is None:
            raise Sorry(reply.words("review.gone"))
        if game.ended_at is None:
            raise Sorry(reply.words("review.not_over"))
        return game


async def setup(bot: DiceBot) -> None:
    await bot.add_cog(OpponentsCog(bot))
