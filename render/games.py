"""How each game looks and sounds, by its name."""

from core.events import Event
from render.aapje.presentation import AAPJE
from render.game import Artist
from render.perudo.presentation import PERUDO

PRESENTATIONS = {"perudo": PERUDO, "aapje": AAPJE}


def artist_for(event: Event) -> Artist | None:
    """Asked of every game, since an ending is still shown after the table has switched to another."""
    return next(filter(None, (game.pictures.get(type(event)) for game in PRESENTATIONS.values())), None)
