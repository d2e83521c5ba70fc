"""What every game's table has: its message, its seats, the ⋯ menu and `/table`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cogs.bot import DiceBot


async def setup(bot: "DiceBot") -> None:
    # Imported here because these need the bot, which needs this package's poster.
    from cogs.table.commands import TableCommands
    from cogs.table.lobby import Lobby
    from cogs.table.menu import Menu
    from cogs.table.nudges import Nudges
    from cogs.table.players import Players
    from cogs.table.upkeep import Upkeep

    for cog in (Upkeep, Lobby, Menu, Players, Nudges, TableCommands):
        await bot.add_cog(cog(bot))
