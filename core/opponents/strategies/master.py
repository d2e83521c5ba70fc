"""The master level: by its book one on one, and by what it has learnt of its rivals at larger tables."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import exp
from random import Random

from core.moves import Action
from core.opponents.duel.layout import SMALL
from core.opponents.estimates.sight import Odds, Sight, draw
from core.opponents.estimates.worth import SILENCE, mixed
from core.perudo.bid import Dudo, Exact

ReadPage = Callable[[str], bytes]
"""Gives the book's page of that name. Where the book is kept is not the core's business."""

MIXING = 0.02
LEAN = 0.4
"""Of the book's moves, one that seems a whole die better against this rival is made e to this power more often."""


@dataclass(frozen=True, slots=True)
class Master:
    read_page: ReadPage

    def __call__(self, sight: Sight, random: Random) -> Action | None:
        return draw(self.odds(sight), random)

    def odds(self, sight: Sight) -> Odds:
        # These load numpy, which a bot without a master can do without.
        from core.opponents.duel.book import look_up
        from core.opponents.learning.weighing import Weighing

        if not sight.on_turn:
            pays = sight.exact_has_a_prize and Weighing(sight).worths()[Exact()] > SILENCE
            return {Exact() if pays else None: 1}
        if sight.view.bid and sight.chance(sight.view.bid) == 0:
            return {Dudo(): 1}
        book = look_up(sight, self.read_page)
        if book and (len(book) == 1 or sight.view.dice_on_table <= SMALL):
            return book
        worths = Weighing(sight).worths()
        return _leaning(book, worths) if book else mixed(worths, MIXING)


def _leaning(book: Odds, worths: Mapping[Action | None, float]) -> Odds:
    """The book's odds, shifted a little towards the moves that exploit this rival. An equilibrium exploits nobody."""
    worst = min(worths.values())
    weights = {move: share * exp(LEAN * min(worths.get(move, worst), 1)) for move, share in book.items()}
    return {move: weight / sum(weights.values()) for move, weight in weights.items()}
