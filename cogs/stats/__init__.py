"""`/leaderboard`, `/stats` and `/recap`, and what players and admins can do with the stored data."""

from typing import TYPE_CHECKING

from cogs.stats.card import PlayerCard
from cogs.stats.leaderboard import Leaderboard
from cogs.stats.privacy import Privacy
from cogs.stats.recap import Recap
from cogs.stats.retention import Retention
from cogs.stats.server_data import ServerData
from cogs.stats.sitters import Sitters

if TYPE_CHECKING:
    from cogs.bot import DiceBot


async def setup(bot: "DiceBot") -> None:
    sitters = Sitters(bot)
    for pictures in (Leaderboard, PlayerCard, Recap):
        await bot.add_cog(pictures(bot, sitters))
    for cog in (ServerData, Privacy, Retention):
        await bot.add_cog(cog(bot))
