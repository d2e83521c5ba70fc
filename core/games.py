"""The games that a table can play."""

from core.aapje.game import AAPJE
from core.perudo.game import PERUDO

GAMES = {kind.name: kind for kind in (PERUDO, AAPJE)}
