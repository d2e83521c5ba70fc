"""The review after a game."""

import asyncio

from cogs.cog import Cog
from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from core.table.history import History
from core.table.people import Person
from data.book import read_page
from data.history.games import read_game
from render.perudo.review import review_of
from render.post import Post, Section
from render.table.told import Card
from render.text.markup import lines, markdown, plain
from render.words import Words


class Review(Cog):
    @press("review")
    async def show_review(self, reply: Reply, game_id: str) -> None:
        """One message for the presser, and one for each of their guests."""
        game = await self._ended_game(reply, int(game_id))
        players = (game.people[player] for player in game.opening.players)
        own = sorted((each for each in players if each.user == reply.user), key=lambda each: each.guest)
        if not own:
            raise UserError(reply.words("review.not_yours"))
        for person in own:
            cards = await asyncio.to_thread(review_of, game, person.id, reply.words, read_page)
            await reply.private(self._post(person, cards, reply.words))

    def _post(self, person: Person, cards: list[Card], words: Words) -> Post:
        headline = words("review.title", name=plain(person.name))
        if not cards:
            return Post(lines(headline, words("review.no_moves")))
        sections = (
            Section(card.title, lines(*(markdown(each, self.dice) for each in card.lines))) for card in cards
        )
        return Post(headline, sections=tuple(sections), footer=words("review.method"))

    async def _ended_game(self, reply: Reply, game_id: int) -> History:
        game = await read_game(self.database, reply.guild, game_id)
        if game is None:
            raise UserError(reply.words("review.gone"))
        if game.ended_at is None:
            raise UserError(reply.words("review.not_over"))
        return game
