"""Each game's commands and buttons, by its name."""

from cogs.aapje.controls import AAPJE
from cogs.perudo.controls import PERUDO

CONTROLS = {"perudo": PERUDO, "aapje": AAPJE}
