"""Announcing at a table what was done to it from a private panel."""

from typing import TYPE_CHECKING

from discord.ext import commands

from core.table.events import SettingsChanged, TitleHanded
from core.table.table import Phase
from core.table.view import Update
from render.text.hundred_man import handed
from render.text.settings_news import announcement
from render.text.teller import table_words

if TYPE_CHECKING:
    from cogs.bot import DiceBot


class Crier(commands.Cog):
    def __init__(self, bot: "DiceBot") -> None:
        self._bot = bot

    async def cog_load(self) -> None:
        self._bot.dealer.listeners.append(self._hear)

    async def cog_unload(self) -> None:
        self._bot.dealer.listeners.remove(self._hear)

    def _hear(self, update: Update) -> None:
        view = update.view
        # The lobby's own buttons are answered by the lobby, which shows what they did.
        from_the_lobby = view.table.phase is Phase.LOBBY and update.origin is not None
        for event in update.events:
            if isinstance(event, SettingsChanged) and not from_the_lobby:
                self._bot.poster.announce(view, announcement(event, view))
            elif isinstance(event, TitleHanded):
                self._bot.poster.announce(view, handed(event, table_words(view)))
