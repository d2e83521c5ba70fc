"""The styles in which someone may play, and how likely each makes a move.

Everyone is taken to prefer the move that is least likely to cost a die. Styles differ in how strongly, in how soon
they call Dudo, in whether they believe the others, and in their pull towards the faces that they hold.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.dice import FACES
from core.opponents.estimates.hands import held
from core.perudo.analysis.odds import at_least, sides_for
from core.perudo.bid import Bid, lowest_bids
from core.perudo.rules import PerudoRules

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]

PULLS = {(0, 0): 0.5, (0.7, 0.7): 0.25, (2.5, 2.5): 0.15, (-3, 0): 0.06, (-2, -2): 0.04}
"""How usual each pair of pulls is: that of a round's first bid, and of the later ones. A liar's is negative."""
CARES = (5, 15, 40)
PATIENCES = (-0.12, 0, 0.12)
TRUSTS = (0, 1)
STYLES = np.array([(*pulls, *rest) for pulls, *rest in product(PULLS, CARES, PATIENCES, TRUSTS)])
USUAL = np.array([PULLS[first, later] for first, later in STYLES[:, :2]])

DOUBT_LINE, DOUBT_FADES = 0.35, 0.14
"""A bidder expects a Dudo as often as not on a bid with this chance for an onlooker, and e times less per step."""
JUMPS = 0.5
"""How much less inviting a bid is when it is not the lowest on its face."""
WHIMS = 0.03
"""The share of moves that follow no style."""


class Spot(NamedTuple):
    """What a player knows on their turn, besides their hand and the standing bid."""

    rules: PerudoRules
    palifico: bool
    dice: int
    on_table: int
    has_bid: bool
    hinted: tuple[float, ...]
    """For each face, how many dice more than usual the others' bids suggest."""


class Urges:
    """How inviting each move is in one spot, for some styles. A `holding` is as `holdings` gives it."""

    def __init__(self, spot: Spot, styles: Indices) -> None:
        first_pull, later_pull, care, self._patience, trust = STYLES[styles].T[..., None, None]
        counts, numbers = np.arange(spot.on_table + 2.0)[:, None], np.arange(spot.dice + 1)
        sides = np.array([[[sides_for(face, not spot.palifico)]] for face in FACES])
        needed = counts - np.multiply.outer(TRUSTS, spot.hinted)[..., None, None]
        unseen = spot.on_table - spot.dice
        is_open = (counts > numbers) & (counts - numbers <= unseen)
        chances = np.where(is_open, _at_least(needed - numbers, unseen, sides), counts <= numbers)
        doubted = 1 / (1 + np.exp((_at_least(needed, spot.on_table, sides) - DOUBT_LINE) / DOUBT_FADES))
        bids = np.exp(-np.multiply.outer(CARES, (1 - chances) * doubted)) * (counts <= spot.on_table)
        spare = numbers - spot.dice * sides[:, 0] / len(FACES)

        self._spot, self._care, self._trust = spot, care, trust.ravel().astype(int)
        self._kinds = np.searchsorted(CARES, care.ravel()), self._trust
        """Styles that differ only in their pull or their patience share the large arrays."""
        self._pulls = np.exp((later_pull if spot.has_bid else first_pull) * spare)
        self._chances, self._bids = chances, bids
        """By care (the bids only), trust, face, count and how many of that face they hold."""
        self._from_count = (1 - JUMPS) * bids + JUMPS * np.flip(np.flip(bids, -2).cumsum(-2), -2)

    def to_doubt(self, face: int, counts: Sequence[int], holding: Numbers) -> Numbers:
        """The chance of a Dudo on each of these bids, by style, count and hand."""
        dudo = self._dudo(face, counts, holding)
        chances: Numbers = dudo / (dudo + self._raises([Bid(count, face) for count in counts], holding))
        return WHIMS / 10 + (1 - WHIMS / 5) * chances

    def to_bid(self, bid: Bid, standing: Bid | None, holding: Numbers) -> Numbers:
        """The chance of that bid, by style and hand."""
        total, face = self._raises([standing], holding)[:, 0], bid.face - 1
        if standing:
            total += self._dudo(standing.face, [standing.count], holding)[:, 0]
        urge = (self._bids[:, :, face, bid.count][self._kinds] * self._pulls[:, face]) @ holding[face]
        chances: Numbers = urge / total * (1 if self._lowest(standing)[face] == bid.count else JUMPS)
        return WHIMS / 20 + (1 - WHIMS) * chances

    def _dudo(self, face: int, counts: Sequence[int], holding: Numbers) -> Numbers:
        risk = self._chances[:, face - 1, counts][self._trust] + self._patience
        urge: Numbers = np.exp(-self._care * risk) @ holding[face - 1]
        return urge

    def _raises(self, standing: Sequence[Bid | None], holding: Numbers) -> Numbers:
        lowest = [self._lowest(bid) for bid in standing]
        urges = self._from_count[:, :, range(len(FACES)), lowest][self._kinds] * self._pulls[:, None]
        total: Numbers = urges.reshape(*urges.shape[:2], -1) @ holding.reshape(-1, holding.shape[2])
        return total

    def _lowest(self, standing: Bid | None) -> list[int]:
        """The lowest count that can be bid on each face. One more than there are dice means that there is none."""
        spot = self._spot
        counts = {bid.face: bid.count for bid in lowest_bids(standing, spot.rules, spot.palifico, spot.dice)}
        return [min(counts.get(face, spot.on_table + 1), spot.on_table + 1) for face in FACES]


@cache
def holdings(dice: int, palifico: bool) -> Numbers:
    """By face, number and hand: 1 where the hand holds that number of the face."""
    counts = np.array([held(dice, not palifico, face) for face in FACES])
    return np.array(counts[:, None] == np.arange(dice + 1)[:, None], float)


def _at_least(needed: Numbers, dice: int, sides: Indices) -> Numbers:
    """The chances for one side and for two lie end to end, so that one interpolation serves all faces."""
    chances = _chances(dice)
    places = needed.clip(0, dice + 1) + (sides - 1) * (dice + 2)
    return np.asarray(np.interp(places, np.arange(len(chances)), chances))


@cache
def _chances(dice: int) -> Numbers:
    return np.array([at_least(needed, dice, sides) for sides in (1, 2) for needed in range(dice + 2)])
