"""Each game's commands and buttons."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cogs.bot import DiceBot


async def setup(bot: "DiceBot") -> None:
    # Imported here because these need the bot, whose poster needs this package's rows.
    from cogs.games.aapje import Aapje
    from cogs.games.bidding import Bidding
    from cogs.games.help import Help
    from cogs.games.perudo import Perudo

    for cog in (Perudo, Bidding, Aapje, Help):
        await bot.add_cog(cog(bot))
