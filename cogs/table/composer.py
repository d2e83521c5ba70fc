"""A table's message, put together from its text and its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import discord

from cogs.controls import Rows
from cogs.message import Message
from cogs.table.in_voice import unseated_in_voice
from core.events import Event
from core.table.events import TableOpened
from core.table.table import Phase
from core.table.view import TableView
from render.text.dice import DiceEmojis
from render.text.table import page
from render.text.table_text import TableText, table_words


@dataclass(frozen=True, slots=True)
class Composer:
    client: discord.Client
    dice: DiceEmojis
    rows: Callable[[TableText, Sequence[int]], Rows]
    """Given from outside, because each game's buttons belong with its cogs, which use the display."""

    def texts(self, view: TableView) -> TableText:
        return TableText(view, table_words(view), self.dice)

    def table(self, view: TableView, news: Sequence[Event]) -> Message:
        standing = unseated_in_voice(self.client, view.table) if view.table.phase is Phase.LOBBY else ()
        texts, in_voice = self.texts(view), [account.user for account in standing]
        pings = in_voice if TableOpened() in news else ()
        return Message(page(texts, news, in_voice), self.rows(texts, in_voice), pings=pings)
