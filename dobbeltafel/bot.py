"""Putting the bot together."""

from collections.abc import Sequence

import discord

from cogs.bot import DiceBot
from cogs.voice.link import DiscordLink, VoiceLink
from core.clock import Clock, SystemClock
from core.dice import Roll, secure_roll
from dobbeltafel.config import Config


def build_bot(
    config: Config,
    *,
    roll: Roll = secure_roll,
    clock: Clock | None = None,
    voice_link: VoiceLink | None = None,
    shard_ids: Sequence[int] | None = None,
    shard_count: int | None = None,
) -> DiceBot:
    return DiceBot(
        config.values,
        config.database,
        roll=roll,
        # By discord.py's time of day, which a simulated Discord can turn along with its timers.
        clock=clock or SystemClock(lambda: discord.utils.utcnow().timestamp()),
        voice_link=voice_link or DiscordLink(),
        voices=config.voices,
        shard_ids=shard_ids,
        shard_count=shard_count,
    )
