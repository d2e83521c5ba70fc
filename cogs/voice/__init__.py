"""The table's life in a voice channel: who is there, the channel's status, and the sound."""

from typing import TYPE_CHECKING

from cogs.voice.cog import Voice

if TYPE_CHECKING:
    from cogs.bot import DiceBot


async def setup(bot: "DiceBot") -> None:
    await bot.add_cog(Voice(bot))
