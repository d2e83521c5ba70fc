"""One player's figures, over all time."""

from collections import Counter
from dataclasses import dataclass

from core.stats.tally import Tally
from core.table.people import Person

SMALL_SAMPLE = 20
"""Below this many tries, a share is told as a count."""


@dataclass(frozen=True, slots=True)
class Card:
    person: Person
    totals: Counter[Tally]
    ratings: tuple[tuple[float, int], ...] = ()
    """When each rated game ended, and the rating after it."""
    rank: int | None = None
    rival: Person | None = None
    dice_lost_to_rival: int = 0
    reigns: int = 0
    reigning: bool = False

    @property
    def exacts(self) -> int:
        return self.totals[Tally.CALLS] - self.totals[Tally.DUDOS]

    @property
    def right_exacts(self) -> int:
        return self.totals[Tally.RIGHT_CALLS] - self.totals[Tally.RIGHT_DUDOS]
