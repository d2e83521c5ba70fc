"""What there is to hear: a sound of the table, or a spoken line."""

from dataclasses import dataclass
from enum import StrEnum

NORMAL_VOLUME = 100
"""Percent of the amplitude."""


class Effect(StrEnum):
    SHAKE = "shake"
    ROLL = "roll"
    BID = "bid"
    DUDO = "dudo"
    EXACT = "exact"
    AAPJE = "aapje"
    CROWNING = "crowning"
    WINNER = "winner"
    SIP = "sip"
    POINT = "point"
    """In place of the sip, which is the only drinking noise, for whoever counts points."""
    DOUBLE = "double"
    THIRTY_ONE = "thirty_one"
    POT = "pot"
    LOST_DIE = "lost_die"
    PALIFICO = "palifico"
    REMINDER = "reminder"


TAKES = {Effect.SHAKE: 3, Effect.ROLL: 13}
"""How many takes an effect has, if more than one."""


@dataclass(frozen=True, slots=True)
class Sound:
    effect: Effect
    take: int = 0
    """Dice never fall the same way twice: each take has its own bounces."""
    volume: int = NORMAL_VOLUME

    @property
    def fleeting(self) -> bool:
        return self.effect in {Effect.SHAKE, Effect.ROLL, Effect.BID, Effect.REMINDER}


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    language: str
    fleeting: bool = False
    """The next move makes it untrue or pointless, as it does "your turn"."""
    volume: int = NORMAL_VOLUME


Cue = Sound | Line
