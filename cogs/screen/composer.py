"""The messages at a table, put together from their text, pictures and buttons."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from cogs.game import GameControls
from cogs.members.avatars import Avatars
from cogs.messages.message import Message
from cogs.table.contents.posts import TablePosts
from cogs.table.contents.rows import TableRows
from cogs.table.in_voice import unseated_in_voice
from core.commands.offers import PersonalView
from core.moves import PlayerId
from core.refusal import Refused
from core.table.table import Phase
from core.table.view import TableView
from render.games import artist_for
from render.painter.client import draw
from render.pictures.picture import Picture
from render.post import Post
from render.table import telling
from render.table.reader import Reader, table_words
from render.text.dice import DiceEmojis
from render.words import Words

log = logging.getLogger(__name__)

VIEWS_KEPT = 256
"""A view's messages are all composed within a few seconds."""


@dataclass(slots=True)
class CupChoices:
    """What a player has chosen to see in their cup."""

    holder: PlayerId | None = None
    """On a shared phone, whose dice are uncovered."""
    count: int | None = None
    """Set with minus and plus."""


@dataclass(frozen=True, slots=True)
class Composer:
    client: discord.Client
    dice: DiceEmojis
    avatars: Avatars
    games: Mapping[str, GameControls]
    _recent: LRUCache[tuple[int, Words], TablePosts] = field(default_factory=lambda: LRUCache(VIEWS_KEPT))

    def table(self, view: TableView, news: str) -> Message:
        standing = unseated_in_voice(self.client, view.table) if view.table.phase is Phase.LOBBY else ()
        posts, in_voice = self._posts(view, table_words(view)), [account.user for account in standing]
        hand = telling.hand(posts.reader, None) if view.table.phase is Phase.PLAYING else None
        return Message(posts.table(hand, news, in_voice), self._rows(posts.reader).table(hand, in_voice))

    def cup(
        self, view: TableView, personal: PersonalView, choices: CupChoices, words: Words, news: str
    ) -> Message:
        """`view` is the one that `personal` was made from."""
        reader = Reader(personal.view, words, personal)
        own = reader.own_in_game
        holder = (choices.holder if choices.holder in own else None) if reader.shares_phone else own[0]
        hand = telling.hand(reader, holder)
        return Message(
            self._posts(view, words).cup(reader, hand, holder, news),
            self._rows(reader).cup(hand, holder, choices.count),
        )

    def call(self, view: TableView) -> Post:
        """What stands there while the picture is on its way."""
        return self._posts(view, table_words(view)).call()

    def ending(self, view: TableView, pictures: Sequence[Picture], *, pausing: bool) -> Message:
        posts = self._posts(view, table_words(view))
        rows = self._rows(posts.reader).endings(pausing=pausing)
        return Message(posts.endings(pictured=bool(pictures)), rows, pictures=pictures)

    async def pictures(self, view: TableView) -> Sequence[Picture]:
        """A phone has room for one. When a throw both crowns and ends the round, the result has it."""
        drawable = [(artist, ended) for ended in view.table.ended.events if (artist := artist_for(ended))]
        try:
            portraits, words = await self.avatars.portraits(view.table.people.values()), table_words(view)
            return [await draw(artist, ended, portraits, words) for artist, ended in drawable[-1:]]
        except Refused as error:
            log.warning("A picture for channel %d was left out: %s", view.table.channel, error)
        except Exception:
            log.exception("A picture for channel %d failed", view.table.channel)
        return ()

    def _posts(self, view: TableView, words: Words) -> TablePosts:
        key = id(view), words  # The entry keeps its view alive, so no other gets this id.
        if not (posts := self._recent.get(key)):
            posts = self._recent[key] = TablePosts(Reader(view, words), self.dice)
        return posts

    def _rows(self, reader: Reader) -> TableRows:
        return TableRows(reader, self.dice, self.games)
