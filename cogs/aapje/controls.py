"""Aapje's cog and buttons, gathered."""

from cogs.aapje import rows
from cogs.aapje.turns import Turns
from cogs.game import GameControls

AAPJE = GameControls(cogs=(Turns,), in_play=rows.in_play, adult_commands=("aapje", "100man"))
