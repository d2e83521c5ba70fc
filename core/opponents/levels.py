"""The levels that a host can seat, weakest first."""

from collections.abc import Mapping

from core.opponents.easy import easy
from core.opponents.hard import hard
from core.opponents.normal import normal
from core.opponents.sight import Strategy

LEVELS: Mapping[str, Strategy] = {"easy": easy, "normal": normal, "hard": hard}
