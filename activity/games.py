"""The games that have a live table, by name. Any other is played in the chat alone."""

from activity.aapje import AAPJE
from activity.game import LiveGame
from activity.perudo import PERUDO

LIVE_GAMES: dict[str, LiveGame] = {"perudo": PERUDO, "aapje": AAPJE}
