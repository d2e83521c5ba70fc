"""The players that the levels are measured against. None of them sits at a live table."""

from dataclasses import dataclass
from random import Random

from core.moves import Action
from core.opponents.normal import least_risk
from core.opponents.outlook import Outlook
from core.opponents.reading import read
from core.opponents.sight import Sight
from core.perudo.bid import Dudo


@dataclass(frozen=True, slots=True)
class Simple:
    """Doubts a bid whose exact chance is below its threshold, or else makes the raise most likely to be true."""

    threshold: float
    bluffs: float = 0
    """How often it raises on any face at all instead."""

    def __call__(self, sight: Sight, random: Random) -> Action | None:
        if not sight.on_turn:
            return None
        standing, raises = sight.view.bid, sight.view.lowest_bids()
        if not raises or (standing and sight.chance(standing) < self.threshold):
            return Dudo()
        if random.random() < self.bluffs:
            return random.choice(raises)
        chances = {bid: sight.chance(bid) for bid in raises}
        best = max(chances.values())
        return random.choice([bid for bid, chance in chances.items() if chance == best])


baseline = Simple(threshold=0.15)
bluffer = Simple(baseline.threshold, bluffs=0.35)
doubter = Simple(threshold=0.35)


def reader(sight: Sight, random: Random) -> Action | None:
    """Plays as the normal level does, but reads the bids as well as the hard level."""
    return least_risk(Outlook(sight, read(sight.view)), random)
