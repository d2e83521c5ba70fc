"""The private panels: `/settings`, a table's settings, `/100man` and `/me`."""

from typing import TYPE_CHECKING

from cogs.panels.crier import Crier
from cogs.panels.hundred_man import HundredMan
from cogs.panels.limit import LimitWatch
from cogs.panels.me import Me
from cogs.panels.settings import SettingsPanel, open_table_panel
from cogs.panels.title_role import TitleRole

if TYPE_CHECKING:
    from cogs.bot import DiceBot

__all__ = ["open_table_panel", "setup"]


async def setup(bot: "DiceBot") -> None:
    for cog in (SettingsPanel, Crier, HundredMan, TitleRole, Me, LimitWatch):
        await bot.add_cog(cog(bot))
