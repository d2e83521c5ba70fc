"""The games that a table can play. Nothing else in the core imports one, but for the files that are named for it."""

from core.aapje.kind import AAPJE
from core.perudo.kind import PERUDO

GAMES = {kind.name: kind for kind in (PERUDO, AAPJE)}
