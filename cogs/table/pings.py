"""Pinging the player on turn. An edit pings nobody, so this is a message, which goes when the turn is over."""

import asyncio
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.message import Message
from cogs.reply import Reply
from core.dealer.dealer import Dealer
from core.dealer.tasks import BackgroundTasks
from core.table.events import Reminded, TurnBegan
from core.table.people import Person
from core.table.table import Phase
from core.table.view import TableView, Update
from render.post import Post
from render.text.markup import mention, plain
from render.text.table_text import table_words

Sending = asyncio.Task[discord.Message | None]


class TurnPings(commands.Cog):
    def __init__(self, client: discord.Client, dealer: Dealer, tasks: BackgroundTasks) -> None:
        self._client, self._dealer, self._tasks = client, dealer, tasks
        self._standing: dict[int, tuple[int, Sending]] = {}
        """By table: the turn's stamp, and its ping."""

    async def cog_load(self) -> None:
        self._dealer.listeners.append(self._hear)

    def _hear(self, update: Update) -> None:
        view, person = update.view, update.view.on_turn
        presser = update.origin.user if isinstance(update.origin, Reply) else None
        why = None
        if person and person.user:
            if Reminded(person.id) in update.events:
                why = "slow"
            elif person.ping and person.user != presser and TurnBegan(person.id) in update.events:
                why = "turn"

        table = view.table
        standing = self._standing.get(table.id)
        if standing and (why or standing[0] != table.stamp or table.phase is not Phase.PLAYING):
            self._tasks.run(self._withdraw(self._standing.pop(table.id)[1]))
        if why and person:
            self._standing[table.id] = table.stamp, self._tasks.run(self._send(view, person, why))

    async def _send(self, view: TableView, person: Person, why: str) -> discord.Message | None:
        assert person.user is not None
        key = f"table.nudge.{why}_guest" if person.guest else f"table.nudge.{why}"
        text = table_words(view)(key, mention=mention(person.user), name=plain(person.name))
        with suppress(discord.HTTPException):  # The table itself says whose turn it is.
            channel = self._client.get_partial_messageable(view.table.channel)
            return await channel.send(**Message(Post(text), pings=[person.user]).to_send())
        return None

    async def _withdraw(self, sending: Sending) -> None:
        with suppress(discord.HTTPException):
            if message := await sending:
                await message.delete()
