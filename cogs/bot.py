"""The bot: what the cogs share, and its start and stop."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

import discord
from discord import InteractionType, app_commands
from discord.ext import commands

from cogs.application import dice_faces, sync_commands
from cogs.avatars import Avatars
from cogs.door import Door, Tree
from cogs.presses import Switchboard
from cogs.reply import Reply
from cogs.slash import Catalogues
from cogs.table.poster import Poster
from cogs.voice.link import VoiceLink
from core.clock import Clock
from core.dealer import Dealer
from core.dice import Roll
from core.errands import Errands
from core.settings.declaration import Values
from core.settings.layers import Layers
from data.database import Database
from data.store import SqliteStore
from render.text.dice import DiceFaces

EXTENSIONS = ("cogs.table", "cogs.games", "cogs.panels", "cogs.opponents", "cogs.voice", "cogs.stats")
DRINKING_COMMANDS = ("aapje", "100man")
LAST_WORDS = 5
"""Seconds that messages under way get when the bot stops."""


class DiceBot(commands.AutoShardedBot):
    database: Database
    dealer: Dealer

    def __init__(
        self,
        config: Values,
        database_path: Path,
        *,
        roll: Roll,
        clock: Clock,
        voice_link: VoiceLink,
        voices: Path | None = None,
        shard_ids: Sequence[int] | None = None,
        shard_count: int | None = None,
    ) -> None:
        shards: dict[str, Any] = {"shard_ids": shard_ids and list(shard_ids), "shard_count": shard_count}
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Messages are only counted, to notice that a table has scrolled away.
            intents=discord.Intents(guilds=True, voice_states=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **shards,
        )
        self.settings = Layers(config).settings
        self.voice_link = voice_link
        self.voices = voices
        self.errands = Errands()
        self.dice = DiceFaces()
        self.avatars = Avatars(self.errands)
        self.switchboard = Switchboard()
        self.door = Door(self)
        self.poster = Poster(self)
        self._config, self._database_path, self._roll, self._clock = config, database_path, roll, clock
        self._opened = AsyncExitStack()

    async def setup_hook(self) -> None:
        self.database = await Database.open(self._database_path)
        self._opened.push_async_callback(self.database.close)
        self.dealer = Dealer(SqliteStore(self.database), self._clock, self._config, self._roll)
        self._opened.push_async_callback(self.dealer.close)
        self._caretaker = asyncio.create_task(self._lock_up_when_cancelled())
        await self.dealer.load()
        for extension in EXTENSIONS:
            await import_module(extension).setup(self)
        for command in self.tree.get_commands():
            command.nsfw = self.settings.bot.age_restricted and command.name in DRINKING_COMMANDS
        await self.tree.set_translator(Catalogues())
        if self.shard_ids is None or 0 in self.shard_ids:
            await sync_commands(self.tree, self.database)
        self.dice = await dice_faces(self)

    async def close(self) -> None:
        if hasattr(self, "dealer"):
            self.dealer.stop_clocks(view.table.guild for view in self.dealer.views())
            for cog in list(self.cogs):
                await self.remove_cog(cog)
            await self.dealer.errands.finish()
            await self.errands.finish(LAST_WORDS)
            self._caretaker.cancel()
            await asyncio.wait([self._caretaker])
        await self._opened.aclose()
        await super().close()

    async def _lock_up_when_cancelled(self) -> None:
        """Also when a program ends its loop without `close`: the database's threads would keep it alive."""
        try:
            while True:  # noqa: ASYNC110 (a simulated Discord takes a sleep for rest, and an Event for a hang)
                await asyncio.sleep(86400)
        finally:
            await self._opened.aclose()

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        self.switchboard.connect(cog)

    async def on_interaction(self, interaction: discord.Interaction["DiceBot"]) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await self.door.press(interaction)

    async def on_app_command_completion(self, interaction: discord.Interaction["DiceBot"], _: object) -> None:
        await self.door.see_out(Reply.of(interaction))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""
