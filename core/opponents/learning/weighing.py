"""What each move is worth, given the rivals' likely hands and what the next player tends to doubt."""

from collections.abc import Iterator
from functools import reduce
from math import log

import numpy as np
from msgspec.structs import replace

from core.moves import Action, PlayerId
from core.opponents.estimates.sight import Sight
from core.opponents.estimates.worth import worth, worth_of_calls
from core.opponents.learning.evidence import beliefs, spot_of
from core.opponents.learning.styles import Indices, Numbers, Urges, holdings
from core.perudo.bid import JOKER, Bid
from core.perudo.events import BidPlaced

BOLDEST_JUMP = 0.3
"""A bid above the lowest on its face is worth a thought only while it is this likely."""
MOST_COUNTS = 4
"""Only this many of a face's highest counts are weighed. After a lower one, the bidding would come back."""
SPARED = 0.78
"""The worth of a round that the others fight out, times the number of rivals."""
RETURN_ODDS, PER_DIE_OF_ROOM, PER_LOG_RIVALS = 3.3, 2.3, -2.4
"""The log odds that the bidding comes back round, fitted to games against normal and hard. It is then worth nothing."""


class Weighing:
    def __init__(self, sight: Sight) -> None:
        view, self._sight, self._beliefs = sight.view, sight, beliefs(sight)
        self._spreads = {
            rival: holdings(view.dice[rival], view.palifico) @ belief.chances.sum(axis=0)
            for rival, belief in self._beliefs.items()
        }
        """By rival and face, the chance that they hold each number of it."""

    def worths(self) -> dict[Action | None, float]:
        lowest = self._sight.view.lowest_bids() if self._sight.on_turn else ()
        return {**{bid: each for low in lowest for bid, each in self._bids_from(low)}, **self._calls()}

    def _calls(self) -> dict[Action | None, float]:
        if (bid := self._sight.view.bid) is None:
            return {}
        needed, spread = bid.count - self._sight.held(bid), self._together(bid.face)
        exact = spread[needed] if 0 <= needed < len(spread) else 0
        return worth_of_calls(self._sight, float(spread[: max(needed, 0)].sum()), float(exact))

    def _bids_from(self, lowest: Bid) -> Iterator[tuple[Bid, float]]:
        sight, view, face = self._sight, self._sight.view, lowest.face
        judge = view.after(sight.player)
        belief, holding = self._beliefs[judge], holdings(view.dice[judge], view.palifico)
        counts, holds = self._thinkable(lowest, judge)
        holds = holds @ holding[face - 1]

        after = replace(view, bids=(*view.bids, BidPlaced(sight.player, lowest)))
        doubts = Urges(spot_of(judge, after), belief.styles).to_doubt(face, counts.tolist(), holding)
        doubted = np.einsum("sch,sh->ch", doubts, belief.chances)
        upheld, caught = (doubted * holds).sum(axis=1), (doubted * (1 - holds)).sum(axis=1)
        spared = (1 - upheld - caught) * self._stays_away(counts, face) * SPARED / len(self._beliefs)
        worths = worth(sight, {judge: -1}) * upheld - caught + spared
        return zip((Bid(count, face) for count in counts.tolist()), worths.tolist(), strict=True)

    def _thinkable(self, lowest: Bid, judge: PlayerId) -> tuple[Indices, Numbers]:
        """Some counts on that face, and the chance of each for every number of it that the judge may hold."""
        theirs = self._spreads[judge][lowest.face - 1]
        counts = np.arange(lowest.count, self._sight.view.dice_on_table + 1)
        or_more = np.append(self._together(lowest.face, judge)[::-1].cumsum()[::-1], 0)
        needed = np.subtract.outer(counts - self._sight.held(lowest), np.arange(len(theirs)))
        holds = or_more[needed.clip(0, len(or_more) - 1)]
        kept = np.flatnonzero((counts == lowest.count) | (holds @ theirs > BOLDEST_JUMP))[-MOST_COUNTS:]
        return counts[kept], holds[kept]

    def _stays_away(self, counts: Indices, face: int) -> Numbers:
        """The chance that the bidding does not come back. With one rival it does, but that is as hard for them."""
        view, rivals = self._sight.view, len(self._beliefs)
        if rivals == 1:
            return np.ones(len(counts))
        usual = view.dice_on_table / (3 if view.jokers_wild else 6)
        room = usual - counts * (2 if face == JOKER and view.jokers_wild else 1)
        odds: Numbers = np.exp(RETURN_ODDS + PER_DIE_OF_ROOM * room + PER_LOG_RIVALS * log(rivals))
        return 1 / (1 + odds)

    def _together(self, face: int, but: PlayerId | None = None) -> Numbers:
        spreads = (spread[face - 1] for rival, spread in self._spreads.items() if rival != but)
        return reduce(np.convolve, spreads, np.ones(1))
