"""What there is to hear: a sound of the table, or a spoken line."""

from dataclasses import dataclass
from enum import StrEnum


class Effect(StrEnum):
    SHAKE = "shake"
    ROLL = "roll"
    BID = "bid"
    DUDO = "dudo"
    EXACT = "exact"
    AAPJE = "aapje"
    CROWNING = "crowning"
    WINNER = "winner"


@dataclass(frozen=True, slots=True)
class Sound:
    effect: Effect
    take: int = 0
    """Dice never fall the same way twice: each take has its own bounces."""

    @property
    def fleeting(self) -> bool:
        return self.effect in {Effect.SHAKE, Effect.ROLL, Effect.BID}


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    language: str
    fleeting: bool = False
    """The next move makes it untrue or pointless, as it does "your turn"."""


Cue = Sound | Line
