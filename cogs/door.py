"""Every interaction comes in here, and every error becomes an answer here."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord
from discord import InteractionType, app_commands

from cogs.reply import Reply, Sorry
from core.refusal import Reason, Refused
from core.table.presence import ShowUp, needs_to_show_up
from render.text.refusals import refusal
from render.text.teller import Teller
from render.words import Words

if TYPE_CHECKING:
    from cogs.bot import DiceBot

log = logging.getLogger(__name__)

MOST_PRESSES = 100
WINDOW = 10
"""Seconds. A move in a game clears the player's count, so fast play never reaches the limit."""


class Door:
    def __init__(self, bot: "DiceBot") -> None:
        self.listeners: list[Callable[[Reply], None]] = []
        """Told when an interaction has been dealt with. They must not block."""
        self._bot = bot
        self._presses: dict[int, int] = {}
        self._window_ends = 0.0

    async def press(self, interaction: discord.Interaction[Any]) -> None:
        reply = Reply(interaction, self._bot.errands)
        try:
            await self.admit(reply)
            await self._bot.switchboard.put_through(reply)
        except Exception as error:
            await self.apologise(reply, error)
        await self.see_out(reply)

    async def admit(self, reply: Reply) -> None:
        dealer = self._bot.dealer
        if not reply.guild:
            raise Sorry(reply.words("refusals.servers_only"))
        self._count(reply.user)
        view = dealer.view(reply.channel)
        settings = view.settings if view else (await dealer.layers(reply.guild)).settings
        reply.words = Words(reply.words.language, settings.table.unit == "points")
        if view:
            self._bot.avatars.notice(reply.interaction.user)

    async def see_out(self, reply: Reply) -> None:
        """Any press makes a player present, also one that was refused or only looked."""
        view = self._bot.dealer.view(reply.channel)
        if view and not reply.stepping_away and needs_to_show_up(view.table, reply.user):
            with suppress(Refused):
                await self._bot.dealer.submit(reply.channel, ShowUp(), reply.actor)
        if not reply.taken:
            await reply.acknowledge()
        for listener in self.listeners:
            listener(reply)

    def forgive(self, user: int) -> None:
        self._presses.pop(user, None)

    async def apologise(self, reply: Reply, error: BaseException) -> None:
        view = self._bot.dealer.view(reply.channel)
        if isinstance(error, Refused):
            text = refusal(error, reply.words, Teller(view, reply.words, self._bot.dice) if view else None)
            if view:
                self._bot.poster.catch_up(view)
        elif isinstance(error, Sorry):
            text = str(error)
        elif isinstance(error, app_commands.CheckFailure):
            text = reply.words("refusals.admin_only")
        elif isinstance(error, app_commands.TransformerError):
            text = reply.words("refusals.no_such_member")
        else:
            log.error("An interaction in channel %d failed", reply.channel, exc_info=error)
            text = reply.words("refusals.fault")
        try:
            await reply.private(text)
        except discord.HTTPException as undelivered:
            log.warning("An answer in channel %d did not arrive: %s", reply.channel, undelivered)

    def _count(self, user: int) -> None:
        now = self._bot.dealer.clock.now()
        if now >= self._window_ends:
            self._presses, self._window_ends = {}, now + WINDOW
        self._presses[user] = self._presses.get(user, 0) + 1
        if self._presses[user] > MOST_PRESSES:
            raise Refused(Reason.TOO_FAST, count=WINDOW)


class Tree(app_commands.CommandTree["DiceBot"]):
    """Sends slash commands through the same door."""

    async def interaction_check(self, interaction: discord.Interaction["DiceBot"], /) -> bool:
        if interaction.type is InteractionType.autocomplete:
            return True
        reply = Reply(interaction, self.client.errands)
        try:
            await self.client.door.admit(reply)
        except Exception as error:
            await self.client.door.apologise(reply, error)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction["DiceBot"], error: app_commands.AppCommandError, /
    ) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        if "reply" not in interaction.extras:
            return log.error("Autocomplete failed", exc_info=cause)
        await self.client.door.apologise(Reply.of(interaction), cause)
        return await self.client.door.see_out(Reply.of(interaction))
