"""A bid, what counts towards it, and what may follow it."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from core.dice import FACES
from core.moves import Action
from core.perudo.rules import PerudoRules

JOKER = 1


class Bid(Action):
    """At least `count` dice of this face on the whole table."""

    verb = "bid"
    count: int
    face: int

    def counts(self, die: int, jokers_wild: bool) -> bool:
        return die == self.face or (jokers_wild and die == JOKER)

    def found_in(self, dice: Iterable[int], jokers_wild: bool) -> int:
        return sum(self.counts(die, jokers_wild) for die in dice)


class Dudo(Action):
    verb = "dudo"
    reveals = True


class Exact(Action):
    verb = "exact"
    reveals = True
    reading_time = 1


@lru_cache(maxsize=4096)
def lowest_bids(
    standing: Bid | None, rules: PerudoRules, palifico: bool, bidder_dice: int, most: float = inf
) -> tuple[Bid, ...]:
    """The least that may be bid on each face that is open, unless that is more than `most` dice."""
    counts = {face: _lowest_count(face, standing, rules, palifico, bidder_dice) for face in FACES}
    return tuple(Bid(count, face) for face, count in counts.items() if count and count <= most)


def _lowest_count(
    face: int, standing: Bid | None, rules: PerudoRules, palifico: bool, bidder_dice: int
) -> int | None:
    on_jokers = face == JOKER and not palifico
    if standing is None:
        return None if on_jokers and not rules.open_on_jokers else 1
    if palifico and rules.palifico == "locked" and bidder_dice > 1 and face != standing.face:
        return None
    if standing.face == JOKER and not palifico:
        return standing.count + 1 if on_jokers else 2 * standing.count + 1
    if on_jokers:
        return (standing.count + 1) // 2
    if face < standing.face and rules.raising == "strict":
        return None
    return standing.count if face > standing.face else standing.count + 1
