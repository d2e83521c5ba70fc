"""The games that a table can play. The rest of the core knows a game only by its `GameKind`."""

from core.aapje.kind import AAPJE
from core.perudo.kind import PERUDO

GAMES = {kind.name: kind for kind in (PERUDO, AAPJE)}
