"""Announcing at a table what was done to it from a private panel."""

from discord.ext import commands

from cogs.screen.display import TableDisplay
from core.dealer.dealer import Dealer
from core.table.events import SettingsChanged, TitleHanded
from core.table.table import Phase
from core.table.view import Update
from render.hundred_man.text import handed
from render.text.settings_news import announcement
from render.text.table_text import table_words


class Announcements(commands.Cog):
    def __init__(self, dealer: Dealer, display: TableDisplay) -> None:
        self._dealer, self._display = dealer, display

    async def cog_load(self) -> None:
        self._dealer.listeners.append(self._hear)

    async def cog_unload(self) -> None:
        self._dealer.listeners.remove(self._hear)

    def _hear(self, update: Update) -> None:
        view = update.view
        # The lobby's own buttons are answered by the lobby, which shows what they did.
        from_the_lobby = view.table.phase is Phase.LOBBY and update.origin is not None
        for event in update.events:
            if isinstance(event, SettingsChanged) and not from_the_lobby:
                self._display.announce(view, announcement(event, view))
            elif isinstance(event, TitleHanded):
                self._display.announce(view, handed(event, table_words(view)))
