"""Telling a player, and nobody else, that they have reached their limit for the evening.

A private message can only follow an interaction of their own, so their last press is kept.
"""

import logging
from contextlib import suppress

import discord
from discord import ButtonStyle

from cogs.cog import Cog, CogServices
from cogs.interactions.handler import InteractionHandler
from cogs.interactions.reply import Reply
from cogs.messages.components import button
from cogs.messages.sent import UNDELIVERED
from cogs.panels.me import id_in_button
from core.commands.settings import LimitTold
from core.events import Sips
from core.moves import PlayerId
from core.refusal import Refused
from core.table.people import Person
from core.table.table import Phase, TableKey
from core.table.view import TableView, Update
from render.text.me import limit_reached

log = logging.getLogger(__name__)


class LimitWatch(Cog):
    def __init__(self, services: CogServices, handler: InteractionHandler) -> None:
        super().__init__(services)
        self._handler = handler
        self._last_presses: dict[TableKey, dict[int, Reply]] = {}
        """The last press of each player who has a limit, by table and account."""
        self._telling: set[tuple[TableKey, PlayerId]] = set()

    async def cog_load(self) -> None:
        self.dealer.listeners.append(self._on_update)
        self._handler.listeners.append(self._note_press)

    async def cog_unload(self) -> None:
        self.dealer.listeners.remove(self._on_update)
        self._handler.listeners.remove(self._note_press)

    def _note_press(self, reply: Reply) -> None:
        view = self.dealer.view(reply.channel)
        opened_a_form = reply.interaction.response.type is discord.InteractionResponseType.modal
        if view and not opened_a_form and _with_a_limit(view, reply.user):
            self._last_presses.setdefault(view.table.key, {})[reply.user] = reply
            self._check(view, reply)

    def _on_update(self, update: Update) -> None:
        view = update.view
        if view.table.phase is Phase.CLOSED:
            self._last_presses.pop(view.table.key, None)
        elif any(isinstance(event, Sips) for event in update.events):
            for reply in self._last_presses.get(view.table.key, {}).values():
                if self.dealer.clock.now() < reply.token.expires_at:
                    self._check(view, reply)

    def _check(self, view: TableView, reply: Reply) -> None:
        table = view.table
        for person in _with_a_limit(view, reply.user):
            told = person.limit_told_until == table.evening.ends_at or (table.key, person.id) in self._telling
            if not told and table.taken(person.id).sips >= person.limit:
                self._telling.add((table.key, person.id))
                self.tasks.run(self._tell(view, person, reply))

    async def _tell(self, view: TableView, person: Person, reply: Reply) -> None:
        """The warning counts as given once it has arrived. If it does not, the next press tries again."""
        table, words = view.table, reply.words
        switch = button(
            words("me.limit.switch"), "me_count", id_in_button(person), "points", style=ButtonStyle.success
        )
        rows = [[switch, button(words("me.limit.carry_on"), "me_carry_on")]]
        try:
            await reply.private(limit_reached(person, table.taken(person.id).sips, words), rows)
            with suppress(Refused):  # If it cannot be stored, they hear it once more.
                await self.dealer.submit_to_server(table.guild, LimitTold(person.id))
        except UNDELIVERED as error:
            log.warning("A player in channel %d was not told of their limit: %s", table.channel, error)
        finally:
            self._telling.discard((table.key, person.id))


def _with_a_limit(view: TableView, user: int) -> list[Person]:
    people = () if view.counts_points else view.table.seated
    return [person for person in people if person.user == user and person.limit and not person.points]
