"""Every interaction comes in here, and every error becomes an answer here."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord
from discord import InteractionType, app_commands

from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import PressRouter
from cogs.messages.sent import UNDELIVERED
from cogs.screen.display import TableDisplay
from core.commands.offers import PersonalView
from core.dealer.presses import Presses
from core.dealer.tasks import BackgroundTasks
from core.refusal import Reason, Refused
from render.table.reader import Reader
from render.table.refusals import refusal
from render.text.dice import DiceEmojis
from render.text.markup import markdown_lines
from render.words import Words

log = logging.getLogger(__name__)


class InteractionHandler:
    def __init__(
        self,
        presses: Presses,
        router: PressRouter,
        display: TableDisplay,
        dice: DiceEmojis,
        tasks: BackgroundTasks,
    ) -> None:
        self.listeners: list[Callable[[Reply], None]] = []
        """Told when an interaction has been dealt with. They must not block."""
        self._presses, self._router, self._display = presses, router, display
        self._dice, self._tasks = dice, tasks

    def reply_to(self, interaction: discord.Interaction[Any]) -> Reply:
        return Reply(interaction, self._tasks, self._presses, self._display.taps)

    async def press(self, interaction: discord.Interaction[Any]) -> None:
        reply = self.reply_to(interaction)
        try:
            await self.admit(reply)
            if reply.is_answer:  # Going back too, or a double tap would take the question away unread.
                reply.actor.tap.require_aim()
            await self._router.route(reply)
        except Exception as error:
            await self.apologise(reply, error)
        await self.finish(reply)

    async def admit(self, reply: Reply) -> None:
        dealer, tap = self._presses.dealer, reply.measure_tap()
        if not reply.guild:
            raise UserError(reply.words("refusals.servers_only"))
        reply.press.admit()
        await reply.press.update_name(reply.guild)
        view = dealer.view(reply.channel)
        settings = view.settings if view else (await dealer.layers(reply.guild)).settings
        reply.words = Words(reply.words.language, settings.table.unit == "points")
        if settings.timers.reveal:
            reply.actor = reply.press.actor = replace(reply.actor, tap=tap)
        if view:
            self._display.avatars.notice(reply.interaction.user)
        await self._display.begin(reply)

    async def finish(self, reply: Reply) -> None:
        if refused := reply.refusal:
            reply.refusal = None  # Its traceback points back at the reply.
            await self.apologise(reply, refused)
        await reply.press.finish()
        if not reply.taken:
            await reply.acknowledge()
        self._display.finish(reply)
        for listener in self.listeners:
            listener(reply)
        if reply.discarded:
            await reply.delete_discarded()

    async def apologise(self, reply: Reply, error: BaseException) -> None:
        dealer = self._presses.dealer
        view = dealer.view(reply.channel)
        if isinstance(error, Refused):
            personal = PersonalView(view, reply.actor, dealer.clock.now()) if view else None
            reader = Reader(personal.view, reply.words, personal) if personal else None
            text = markdown_lines(refusal(error, reply.words, reader), self._dice)
        elif isinstance(error, UserError):
            text = str(error)
        elif isinstance(error, app_commands.TransformerError):
            text = reply.words("refusals.no_such_member")
        elif isinstance(error, UNDELIVERED):
            log.warning("An answer in channel %d did not arrive: %r", reply.channel, error)
            text = reply.words("refusals.fault")
        else:
            log.error("An interaction in channel %d failed", reply.channel, exc_info=error)
            text = reply.words("refusals.fault")
        too_soon = isinstance(error, Refused) and error.reason is Reason.TOO_SOON
        try:
            if too_soon and reply.pressed_in_private and not (reply.pressed_cup or reply.answered):
                await reply.remark(text)
            elif not self._display.refuse(reply, text):
                await reply.private(text)
        except UNDELIVERED as undelivered:
            log.warning("An answer in channel %d did not arrive: %r", reply.channel, undelivered)


class Tree(app_commands.CommandTree[Any]):
    """Sends slash commands to the same handler as presses."""

    handler: InteractionHandler

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        if interaction.type is InteractionType.autocomplete:
            return True
        reply = interaction.extras["reply"] = self.handler.reply_to(interaction)
        try:
            await self.handler.admit(reply)
        except Exception as error:
            await self.handler.apologise(reply, error)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /
    ) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        if "reply" not in interaction.extras:
            return log.error("Autocomplete failed", exc_info=cause)
        await self.handler.apologise(Reply.of(interaction), cause)
        return await self.handler.finish(Reply.of(interaction))
